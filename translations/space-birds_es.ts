<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>RunText</name>
    <message>
        <source>Unfinished at %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bird won %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pig won %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>League</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice, stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry from stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic fire and slowed speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowed speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a Space Birds replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated: its end is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was altered or damaged after it was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has the format of a newer release. Update the game to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has the rules of a newer release. Update the game to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is longer than the limit of %1 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds values that no real run can have.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VerifyReplay</name>
    <message>
        <source>The game differs from the file&apos;s checksums from tick %1 (%2), or within the second after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends at tick %1 (%2), but the file goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result differs after the last checksum, from tick %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length: %1 (%2 ticks)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result matches the file&apos;s claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file claims: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::CommandLine</name>
    <message>
        <source>Cannot open a display. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space Birds: an arcade shooter, and rocket football.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay to watch, as with --replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[file]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a mode at once: classic, league, campaign or daily.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer play a mode, over and over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play every game with this seed, from 0 to 4294967295.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that a replay gives the result that it claims. Needs no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this language: es or en.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with auto, opengl or software.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>renderer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in full screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Use one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed cannot be “%1”. Use a whole number from 0 to 4294967295.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of --mode, --demo, --replay, --verify-replay and a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Dialogs</name>
    <message>
        <source>About Space Birds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space Birds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arcade shooter, and rocket football.
Free software under the MIT licence, running on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::MenuScreens</name>
    <message>
        <source>That replay is of %1. Only a Daily run can be raced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1: %2 won, %3 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best, with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet: this is your first try</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;nglish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Español</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::ReplayScreen</name>
    <message>
        <source>Replay: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay: %1, by %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::RunKeeper</name>
    <message>
        <source>No file can be created there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::RunStore</name>
    <message>
        <source>That run cannot be continued. Another copy of the game has taken it up, or its file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot save in %1. The disk may be full, or the folder read-only. You can play on, and your earlier runs are safe.

%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::ScreenSaverBlock</name>
    <message>
        <source>A game is being played</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>app::Settings</name>
    <message>
        <source>The settings cannot be saved: the disk is full, or %1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::BestRunsPage</name>
    <message>
        <source>Best runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran&amp;king:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::CampaignSetupPage</name>
    <message>
        <source>Six stages and six bosses, from the night sky to the pigs&apos; mother ship. Any stage you reach can be practised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two, together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::CreditsPage</name>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspired by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first Space Birds, a shooter, for Classic.
Pocket League, a Game Boy game, for League.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++20, Qt 6 and SDL 2. The music is played by FluidSynth with the FluidR3 GM sound font (MIT licence).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code, drawings, music and effects were made for this game by an AI model, and are under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press ENTER, press ESC or click to go back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::DailySetupPage</name>
    <message>
        <source>One endless run a day, the same for everyone. Race the ghost of your best try, or a friend&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race a replay file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::EndPage</name>
    <message>
        <source>Final score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press ENTER to return to the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::FinalScorePage</name>
    <message>
        <source>GAME OVER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last moment, with the fatal threat marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry Stage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodge the pigs and shoot them down. You score 1 point a second and 10 for each pig. One touch ends the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the left button to fly toward the pointer. The right button shoots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bird flies toward your finger. A second finger shoots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick or d-pad to move, A to shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score five goals before the pig does. You can jump again in the air, turn there, and boost along your nose to fly. Boost refills on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the left button to drive toward the pointer, and raise it to jump. The right button boosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kart drives toward your finger. A second finger boosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick or d-pad to drive, A to jump, X or the right trigger to boost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the dot at the bird&apos;s centre can be hit. Quick kills build a chain that multiplies your points, and near misses score too. A bomb clears every shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in Classic. The middle button drops a bomb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in Classic. A third finger drops a bomb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A to shoot, B for a bomb, a shoulder button to move slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign and Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that you leave is kept, and the title offers to continue it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or Back on a gamepad. The game goes on behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or Start on a gamepad. %2 ends Classic, and pauses the other modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPACE pauses, ← and → seek, ↑ and ↓ set the speed, the full stop steps, and ESC closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::HighScoresDialog</name>
    <message>
        <source>No runs yet.
Every game that you finish is kept here, to watch again or to share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;League</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;fused files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space Birds replays (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this run? It cannot be brought back.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::KeyBindingsEditor</name>
    <message>
        <source>Player 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is bound to both “%2” and “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire, boost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::LeagueRecordTable</name>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>League record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Assisted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::LeagueSetupPage</name>
    <message>
        <source>Rocket football. Drive, jump and fly the ball into the pig&apos;s goal. The first to five wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::MatchEndPage</name>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 1, the bird, wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2, the pig, wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possession</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::PausePage</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::PlayButtons</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::RefusedFilesView</name>
    <message>
        <source>Refused files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files cannot be played. They were left where they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ReplayPage</name>
    <message>
        <source>Pause (SPACE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play (SPACE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single step (.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (ESC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::RunTable</name>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ScoreOverlay</name>
    <message>
        <source>Your score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asteroids: %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SettingsDialog</name>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Español</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Renderer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The renderer changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Music:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Effects:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flash when shooting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shake on hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High-contrast backdrop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Automatic fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic fire and a lower speed are assists. A run that uses one is marked, and ranked apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown beside your scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SetupPage</name>
    <message>
        <source>1: %1
2: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Text</name>
    <message>
        <source>Wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 behind the ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ahead of the ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage clear!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unharmed bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move with %1, or hold the left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2 moves with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold %1 or the right button to shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player 2: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold %1 to move slowly. Only the dot can be hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or the middle button drops a bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch the pick-up for a stronger weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time: %1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asteroids: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to see the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOAL!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLOW MOTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2 to skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPACE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ENTER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ESC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHIFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CTRL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ARROWS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move, %2 to shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 to drive, %3 to jump, %4 to boost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move, %2 to shoot, %3 bomb, %4 slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity Well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mother Ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Baron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Crusher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sapper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Astronomer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::TitlePage</name>
    <message>
        <source>Press SPACE or ENTER to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to see the score during the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::VictoryPage</name>
    <message>
        <source>Stage clear!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sky is free!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mother ship breaks apart, and the pigs drift down to the mud that they had missed all along. The birds fly home with the dawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
