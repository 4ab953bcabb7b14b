<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>CommandLine</name>
    <message>
        <source>--%1 cannot be “%2”. Use a whole number from 1 to %3.</source>
        <translation>--%1 no puede ser «%2». Usa un número entero del 1 al %3.</translation>
    </message>
    <message>
        <source>--%1 is no choice in %2.</source>
        <translation>--%1 no se puede elegir en %2.</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>The file does not exist.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, not a file.</source>
        <translation>No es un archivo, sino una carpeta, una tubería o un dispositivo.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>No se puede leer el archivo. Comprueba sus permisos.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is not a Space Birds replay.</source>
        <translation>El archivo no es una repetición de Space Birds.</translation>
    </message>
    <message>
        <source>The file is truncated: its end is missing.</source>
        <translation>El archivo está incompleto: le falta el final.</translation>
    </message>
    <message>
        <source>The file was altered or damaged after it was saved.</source>
        <translation>El archivo se modificó o se dañó después de guardarse.</translation>
    </message>
    <message>
        <source>The file has the format of a newer release. Update the game to play it.</source>
        <translation>El archivo tiene el formato de una versión más reciente. Actualiza el juego para verlo.</translation>
    </message>
    <message>
        <source>The run has the rules of a newer release. Update the game to play it.</source>
        <translation>La partida usa las reglas de una versión más reciente. Actualiza el juego para verla.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The run is longer than the limit of %1 hours.</source>
        <translation>La partida supera el límite de %1 horas.</translation>
    </message>
    <message>
        <source>The file holds values that no real run can have.</source>
        <translation>El archivo contiene valores imposibles en una partida real.</translation>
    </message>
</context>
<context>
    <name>VerifyReplay</name>
    <message>
        <source>The game differs from the file&apos;s checksums from tick %1 (%2), or within the second after it.</source>
        <translation>La partida deja de coincidir con las sumas de control del archivo en el paso %1 (%2) o en el segundo siguiente.</translation>
    </message>
    <message>
        <source>The game ends at tick %1 (%2), but the file goes on.</source>
        <translation>La partida termina en el paso %1 (%2), pero el archivo continúa.</translation>
    </message>
    <message>
        <source>The result differs after the last checksum, from tick %1 (%2).</source>
        <translation>El resultado difiere tras la última suma de control, a partir del paso %1 (%2).</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Modo: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>Length: %1 (%2 ticks)</source>
        <translation>Duración: %1 (%2 pasos)</translation>
    </message>
    <message>
        <source>The result matches the file&apos;s claim.</source>
        <translation>El resultado coincide con el que declara el archivo.</translation>
    </message>
    <message>
        <source>The file claims: %1</source>
        <translation>El archivo declara: %1</translation>
    </message>
</context>
<context>
    <name>app::Audio</name>
    <message>
        <source>The sound device is gone. Sound will return when it does.</source>
        <translation>Se ha perdido el dispositivo de sonido. El sonido volverá con él.</translation>
    </message>
    <message>
        <source>No sound device was found. The game is silent until there is one.</source>
        <translation>No se ha encontrado ningún dispositivo de sonido. El juego estará en silencio hasta que haya uno.</translation>
    </message>
    <message>
        <source>There is no music because GStreamer&apos;s plugins are missing. Install the package %1.</source>
        <translation>No hay música porque faltan los complementos de GStreamer. Instala el paquete %1.</translation>
    </message>
    <message>
        <source>There is no music because Qt Multimedia&apos;s FFmpeg plugin is missing.</source>
        <translation>No hay música porque falta el complemento FFmpeg de Qt Multimedia.</translation>
    </message>
</context>
<context>
    <name>app::CommandLine</name>
    <message>
        <source>Cannot open a display. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY.</source>
        <translation>No se puede abrir ninguna pantalla. Inicia el juego desde un escritorio, o define DISPLAY o WAYLAND_DISPLAY.</translation>
    </message>
    <message>
        <source>Space Birds: an arcade shooter, and rocket football.</source>
        <translation>Space Birds: un arcade de disparos, y fútbol con cohetes.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>A replay to watch, as with --replay.</source>
        <translation>Una repetición que ver, igual que con --replay.</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[archivo]</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>modo</translation>
    </message>
    <message>
        <source>Let the computer play a mode, over and over.</source>
        <translation>Deja que el ordenador juegue un modo, una y otra vez.</translation>
    </message>
    <message>
        <source>Play every game with this seed, from 0 to 4294967295.</source>
        <translation>Juega todas las partidas con esta semilla, de 0 a 4294967295.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>Watch a replay.</source>
        <translation>Muestra una repetición.</translation>
    </message>
    <message>
        <source>Check that a replay gives the result that it claims. Needs no display.</source>
        <translation>Comprueba que una repetición da el resultado que declara. No necesita pantalla.</translation>
    </message>
    <message>
        <source>Use this language: es or en.</source>
        <translation>Usa este idioma: es o en.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>idioma</translation>
    </message>
    <message>
        <source>Draw with auto, opengl or software.</source>
        <translation>Dibuja con auto, opengl o software.</translation>
    </message>
    <message>
        <source>renderer</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>Start in full screen.</source>
        <translation>Empieza a pantalla completa.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Use one of: %3.</source>
        <translation>--%1 no puede ser «%2». Usa uno de estos valores: %3.</translation>
    </message>
    <message>
        <source>--seed cannot be “%1”. Use a whole number from 0 to 4294967295.</source>
        <translation>--seed no puede ser «%1». Usa un número entero de 0 a 4294967295.</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Consulta --help.</translation>
    </message>
    <message>
        <source>Start a mode at once: %1.</source>
        <translation>Empieza un modo directamente: %1.</translation>
    </message>
    <message>
        <source>Open the newest unfinished run, paused.</source>
        <translation>Abre en pausa la última partida sin terminar.</translation>
    </message>
    <message>
        <source>Host a game for a friend, and print the invitation. With --mode it starts when they arrive.</source>
        <translation>Crea una partida para un amigo y escribe la invitación. Con --mode empieza en cuanto llega.</translation>
    </message>
    <message>
        <source>[address:]port</source>
        <translation>[dirección:]puerto</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game.</source>
        <translation>Entra en la partida de un amigo.</translation>
    </message>
    <message>
        <source>invitation</source>
        <translation>invitación</translation>
    </message>
    <message>
        <source>--host cannot be “%1”. Use a port up to 65535, or ADDRESS:PORT.</source>
        <translation>--host no puede ser «%1». Usa un puerto hasta el 65535, o DIRECCIÓN:PUERTO.</translation>
    </message>
    <message>
        <source>Give only one of --mode, --demo, --continue, --join, --replay, --verify-replay and a file.</source>
        <translation>Indica solo una de estas cosas: --mode, --demo, --continue, --join, --replay, --verify-replay o un archivo.</translation>
    </message>
    <message>
        <source>--host goes alone or with --mode.</source>
        <translation>--host va solo o con --mode.</translation>
    </message>
    <message>
        <source>The mode %1 is not played over a network.</source>
        <translation>El modo %1 no se juega en red.</translation>
    </message>
    <message>
        <source>Fly this bird in Campaign or Daily, from 1 to 3.</source>
        <translation>Vuela con este pájaro en la Campaña o el Reto diario, del 1 al 3.</translation>
    </message>
    <message>
        <source>Play League in this arena, from 1 to 4.</source>
        <translation>Juega la Liga en esta pista, de la 1 a la 4.</translation>
    </message>
    <message>
        <source>Play League with 1 or 2 karts a side.</source>
        <translation>Juega la Liga con 1 o 2 karts por equipo.</translation>
    </message>
</context>
<context>
    <name>app::Dialogs</name>
    <message>
        <source>Open a Replay</source>
        <translation>Abrir una repetición</translation>
    </message>
    <message>
        <source>Replays (*%1);;All files (*)</source>
        <translation>Repeticiones (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export Run</source>
        <translation>Exportar la partida</translation>
    </message>
    <message>
        <source>Space Birds replays (*%1)</source>
        <translation>Repeticiones de Space Birds (*%1)</translation>
    </message>
    <message>
        <source>This match is played only once. Concede it?</source>
        <translation>Este partido solo se juega una vez. ¿Te rindes?</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>app::LiveGame</name>
    <message>
        <source>The ghost has left: its inputs no longer give the game that was recorded.</source>
        <translation>El fantasma se ha ido: sus movimientos ya no reproducen la partida grabada.</translation>
    </message>
</context>
<context>
    <name>app::LobbyScreens</name>
    <message>
        <source>Someone got through with an old invitation. Send them this one.</source>
        <translation>Alguien ha llamado con una invitación antigua. Envíale esta.</translation>
    </message>
    <message>
        <source>Leave your friend?</source>
        <translation>¿Dejar a tu amigo?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>This game has no seats for so many players.</source>
        <translation>Este juego no tiene sitio para tantos jugadores.</translation>
    </message>
    <message>
        <source>Waiting for a friend to join.</source>
        <translation>Esperando a que entre un amigo.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Enfrentados</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mezclados</translation>
    </message>
</context>
<context>
    <name>app::MenuScreens</name>
    <message>
        <source>That replay is of %1. Only a %2 run can be raced here.</source>
        <translation>Esa repetición es del modo %1. Aquí solo se puede competir contra una del modo %2.</translation>
    </message>
    <message>
        <source>That run has the rules of an earlier release. It can be watched, but not raced.</source>
        <translation>Esa partida usa las reglas de una versión anterior. Puedes verla, pero no competir contra ella.</translation>
    </message>
    <message>
        <source>That run cannot be raced: its inputs do not give the game that it claims.</source>
        <translation>No se puede competir contra esa partida: sus movimientos no dan el resultado que declara.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Play Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
</context>
<context>
    <name>app::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Terminar la partida</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <translation>&amp;Menú principal</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Récords</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Abrir una repetición…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;All Settings…</source>
        <translation>&amp;Todos los ajustes…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The &amp;System&apos;s</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>E&amp;nglish</source>
        <translation>E&amp;nglish</translation>
    </message>
    <message>
        <source>&amp;Español</source>
        <translation>&amp;Español</translation>
    </message>
    <message>
        <source>Me&amp;dals and Statistics</source>
        <translation>Me&amp;dallas y estadísticas</translation>
    </message>
</context>
<context>
    <name>app::OnlineScreens</name>
    <message>
        <source>Cannot host on port %1: %2.</source>
        <translation>No se puede crear la partida en el puerto %1: %2.</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Llamando a %1…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Esperando a que el anfitrión te deje entrar…</translation>
    </message>
</context>
<context>
    <name>app::PlayScreens</name>
    <message>
        <source>That run cannot be continued: its inputs no longer give the game that was recorded. Its file is kept.</source>
        <translation>No se puede continuar esa partida: sus movimientos ya no reproducen lo grabado. Su archivo se conserva.</translation>
    </message>
    <message>
        <source>There is no unfinished run to continue.</source>
        <translation>No hay ninguna partida sin terminar.</translation>
    </message>
</context>
<context>
    <name>app::ReplayScreen</name>
    <message>
        <source>Replay: %1</source>
        <translation>Repetición: %1</translation>
    </message>
    <message>
        <source>Replay: %1, by %2</source>
        <translation>Repetición: %1, de %2</translation>
    </message>
    <message>
        <source>%1: From %2 on, its inputs do not give the game that was recorded.</source>
        <translation>%1: A partir de %2, sus movimientos no reproducen la partida grabada.</translation>
    </message>
</context>
<context>
    <name>app::RunKeeper</name>
    <message>
        <source>No file can be created there.</source>
        <translation>No se puede crear ningún archivo ahí.</translation>
    </message>
</context>
<context>
    <name>app::RunStore</name>
    <message>
        <source>That run cannot be continued. Another copy of the game has taken it up, or its file is damaged.</source>
        <translation>No se puede continuar esa partida. Otra copia del juego la ha retomado, o su archivo está dañado.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>No se puede borrar %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>The game cannot save in %1. The disk may be full, or the folder read-only. You can play on, and your earlier runs are safe.

%2</source>
        <translation>El juego no puede guardar en %1. Quizá el disco esté lleno o la carpeta sea de solo lectura. Puedes seguir jugando, y tus partidas anteriores están a salvo.

%2</translation>
    </message>
</context>
<context>
    <name>app::Settings</name>
    <message>
        <source>The settings cannot be saved: the disk is full, or %1 is read-only.</source>
        <translation>No se pueden guardar los ajustes: el disco está lleno o %1 es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so the default settings are in use.</source>
        <translation>No se puede leer %1, así que se usan los ajustes predeterminados.</translation>
    </message>
    <message>
        <source>line %1, “%2”</source>
        <translation>línea %1, «%2»</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Not understood in %1, and so ignored: %2.</source>
        <translation>No se entiende en %1, y por eso se ignora: %2.</translation>
    </message>
</context>
<context>
    <name>app::network::HostLink</name>
    <message>
        <source>This computer cannot use that address</source>
        <translation>Este ordenador no puede usar esa dirección</translation>
    </message>
</context>
<context>
    <name>app::network::NetworkText</name>
    <message>
        <source>The invitation&apos;s port, after the colon, must be from 1 to 65535.</source>
        <translation>El puerto de la invitación, tras los dos puntos, debe estar entre 1 y 65535.</translation>
    </message>
    <message>
        <source>The invitation&apos;s secret, after the slash, is cut short or mistyped. Copy the whole line again.</source>
        <translation>La clave de la invitación, tras la barra, está cortada o mal escrita. Vuelve a copiar la línea entera.</translation>
    </message>
    <message>
        <source>That is no invitation. One has the form ADDRESS:PORT/SECRET.</source>
        <translation>Eso no es una invitación. Tienen la forma DIRECCIÓN:PUERTO/CLAVE.</translation>
    </message>
    <message>
        <source>SPACE_BIRDS_NETWORK keeps the game on this computer, so it can call only 127.0.0.1 or ::1.</source>
        <translation>SPACE_BIRDS_NETWORK no deja que el juego salga de este ordenador, así que solo puede llamar a 127.0.0.1 o ::1.</translation>
    </message>
    <message>
        <source>No computer has the name in that invitation. Check its spelling, and that you are online.</source>
        <translation>Ningún ordenador tiene el nombre de esa invitación. Comprueba que está bien escrito y que tienes conexión.</translation>
    </message>
    <message>
        <source>No answer. That address works only inside the host&apos;s network: from elsewhere, have them press Open the Port and send the new invitation. Their lobby must be open, and their firewall must allow the game.</source>
        <translation>No responde. Esa dirección solo sirve en la red del anfitrión: si estás fuera, que pulse Abrir el puerto y envíe la nueva invitación. Su sala debe seguir abierta y su cortafuegos, permitir el juego.</translation>
    </message>
    <message>
        <source>No answer. Check that this is the host&apos;s newest invitation, and that their router and firewall let its UDP port through. Or try hosting yourself.</source>
        <translation>No responde. Comprueba que es la última invitación del anfitrión y que su router y su cortafuegos dejan pasar ese puerto UDP. O prueba a crear tú la partida.</translation>
    </message>
    <message>
        <source>That game already has a guest.</source>
        <translation>Esa partida ya tiene un invitado.</translation>
    </message>
    <message>
        <source>The link to your friend was lost.</source>
        <translation>Se ha perdido la conexión con tu amigo.</translation>
    </message>
    <message>
        <source>You must update Space Birds: your friend&apos;s release is newer.</source>
        <translation>Tienes que actualizar Space Birds: la versión de tu amigo es más nueva.</translation>
    </message>
    <message>
        <source>Your friend must update Space Birds: their release is older.</source>
        <translation>Tu amigo tiene que actualizar Space Birds: su versión es más antigua.</translation>
    </message>
    <message>
        <source>Your friend has left.</source>
        <translation>Tu amigo se ha ido.</translation>
    </message>
    <message>
        <source>The game was stopped because the two computers&apos; checksums differ.</source>
        <translation>La partida se ha detenido porque las sumas de control de los dos ordenadores no coinciden.</translation>
    </message>
    <message>
        <source>%1 Nobody has lost, and the run is kept among the unfinished ones.</source>
        <translation>%1 Nadie ha perdido, y la partida queda guardada en «Sin terminar».</translation>
    </message>
    <message>
        <source>The port is open. This new invitation works from the internet.</source>
        <translation>El puerto está abierto. Esta nueva invitación sirve desde internet.</translation>
    </message>
    <message>
        <source>No router answered. Turn on UPnP in yours, or have it forward UDP port %1 here, or let your friend host.</source>
        <translation>No responde ningún router. Activa UPnP en el tuyo, redirige aquí el puerto UDP %1 o deja que tu amigo cree la partida.</translation>
    </message>
    <message>
        <source>The router refused. Have it forward UDP port %1 here, or let your friend host.</source>
        <translation>El router se ha negado. Redirige aquí el puerto UDP %1 o deja que tu amigo cree la partida.</translation>
    </message>
    <message>
        <source>Your router has no public address, so nobody can call you from the internet. Let your friend host, or share a VPN.</source>
        <translation>Tu router no tiene dirección pública y nadie puede llamarte desde internet. Deja que tu amigo cree la partida, o usa una VPN.</translation>
    </message>
    <message>
        <source>Asking the router…</source>
        <translation>Preguntando al router…</translation>
    </message>
    <message>
        <source>Your friend has left the game.</source>
        <translation>Tu amigo ha dejado la partida.</translation>
    </message>
    <message>
        <source>The host said no. If that was a slip, ask them for the invitation.</source>
        <translation>El anfitrión ha dicho que no. Si ha sido sin querer, pídele la invitación.</translation>
    </message>
</context>
<context>
    <name>app::network::Party</name>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>app::platform::ScreenSaverBlock</name>
    <message>
        <source>A game is being played</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>ui::BindingsEditor</name>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Keyboard, player 1</source>
        <translation>Teclado, jugador 1</translation>
    </message>
    <message>
        <source>Keyboard, player 2</source>
        <translation>Teclado, jugador 2</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Other joystick</source>
        <translation>Otro joystick</translation>
    </message>
    <message>
        <source>A joystick is any pad whose buttons have only numbers.</source>
        <translation>Un joystick es cualquier mando cuyos botones solo tienen números.</translation>
    </message>
    <message>
        <source>%1 when alone</source>
        <translation>%1 en solitario</translation>
    </message>
    <message>
        <source>%1, second: %2</source>
        <translation>%1, alternativa: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A second way to do the same. To remove it, bind it again.</source>
        <translation>Otra forma de hacer lo mismo. Para quitarla, asígnala de nuevo.</translation>
    </message>
    <message>
        <source>Choose it, then press the new one. One that is in use is swapped.</source>
        <translation>Elígela y pulsa la nueva. Si ya está en uso, se intercambian.</translation>
    </message>
    <message>
        <source>Press a key. ESC cancels.</source>
        <translation>Pulsa una tecla. ESC cancela.</translation>
    </message>
    <message>
        <source>Press a button. ESC or a direction cancels.</source>
        <translation>Pulsa un botón. ESC o una dirección cancelan.</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jugador %1: %2</translation>
    </message>
    <message>
        <source>“%1” is now on %2.</source>
        <translation>«%1» pasa a %2.</translation>
    </message>
    <message>
        <source>Not changed: “%1” has only %2.</source>
        <translation>Sin cambios: «%1» solo tiene %2.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>End or pause</source>
        <translation>Terminar o pausar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Up, jump</source>
        <translation>Arriba, salto</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Fire, boost</source>
        <translation>Disparo, turbo</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Despacio</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
</context>
<context>
    <name>ui::Box</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ui::CreditsPage</name>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Inspired by</source>
        <translation>Inspirado en</translation>
    </message>
    <message>
        <source>The first Space Birds, a shooter, for Classic.
Pocket League, a Game Boy game, for League.</source>
        <translation>El primer Space Birds, de disparos, para el modo Clásico.
Pocket League, un juego de Game Boy, para la Liga.</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Software libre</translation>
    </message>
    <message>
        <source>The code, drawings, music and effects were made for this game by an AI model, and are under the MIT licence.</source>
        <translation>El código, los dibujos, la música y los efectos los hizo un modelo de IA para este juego, y tienen licencia MIT.</translation>
    </message>
    <message>
        <source>Press ENTER, press ESC or click to go back</source>
        <translation>Pulsa ENTER o ESC, o haz clic, para volver</translation>
    </message>
    <message>
        <source>C++20, Qt 6, SDL 2, ENet, libsodium and MiniUPnP. The music is played by FluidSynth with the FluidR3 GM sound font (MIT licence). The typeface is Play, by Jonas Hecksher (SIL Open Font License).</source>
        <translation>C++20, Qt 6, SDL 2, ENet, libsodium y MiniUPnP. La música la toca FluidSynth con el banco de sonidos FluidR3 GM (licencia MIT). La tipografía es Play, de Jonas Hecksher (licencia SIL Open Font).</translation>
    </message>
</context>
<context>
    <name>ui::EndPage</name>
    <message>
        <source>Final score: %1</source>
        <translation>Puntuación final: %1</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Press %1 to return to the menu</source>
        <translation>Pulsa %1 para volver al menú</translation>
    </message>
    <message>
        <source>Press %1 for “%2”</source>
        <translation>Pulsa %1 para elegir «%2»</translation>
    </message>
    <message>
        <source>New medal: %1</source>
        <translation>Nueva medalla: %1</translation>
    </message>
    <message>
        <source>%1 new medals</source>
        <translation>%1 medallas nuevas</translation>
    </message>
</context>
<context>
    <name>ui::HelpPage</name>
    <message>
        <source>A game that you leave is kept, and the title offers to continue it.</source>
        <translation>Si dejas una partida a medias se guarda, y el menú principal te ofrece continuarla.</translation>
    </message>
    <message>
        <source>In every mode</source>
        <translation>En todos los modos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>%1, or %2 on a gamepad. The game goes on behind it.</source>
        <translation>%1, o %2 en el mando. La partida sigue mientras tanto.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>%1, or %2 on a gamepad. %3 ends Classic, and pauses the other modes.</source>
        <translation>%1, o %2 en el mando. %3 termina el modo Clásico y pausa los demás.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>%1 mutes the sound. R plays again, from Pause or the results.</source>
        <translation>%1 para silenciar. R para jugar otra vez, desde la pausa o los resultados.</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
    <message>
        <source>A chooses, B goes back, and the shoulder buttons turn the tabs.</source>
        <translation>A para elegir, B para volver y los botones superiores para cambiar de pestaña.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>SPACE pauses, ← and → seek, ↑ and ↓ set the speed, the full stop steps, and ESC closes.</source>
        <translation>ESPACIO para pausar, ← y → para buscar, ↑ y ↓ para la velocidad, el punto para avanzar un fotograma y ESC para salir.</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>PAGE UP and PAGE DOWN, or the shoulder buttons, go to each stage, boss, death and goal.</source>
        <translation>RE PÁG y AV PÁG, o los botones superiores, para ir a cada nivel, jefe, vida perdida o gol.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Taking over</source>
        <translation>El relevo</translation>
    </message>
    <message>
        <source>T, or Y on a gamepad, lets you play on from any moment. Such a run is not ranked.</source>
        <translation>T, o Y en el mando, para seguir jugando tú desde cualquier momento. Esa partida no entra en la clasificación.</translation>
    </message>
</context>
<context>
    <name>ui::HighScoresPage</name>
    <message>
        <source>No runs yet.
Every game that you finish is kept here, to watch again or to share.</source>
        <translation>Aún no hay partidas.
Cada partida que termines se guarda aquí, para volver a verla o compartirla.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejores</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Refused files (%1)</source>
        <translation>Rechazados (%1)</translation>
    </message>
    <message>
        <source>These files cannot be played. They were left where they are.</source>
        <translation>Estos archivos no se pueden reproducir. Se han dejado donde estaban.</translation>
    </message>
    <message>
        <source>Ranking: %1</source>
        <translation>Clasificación: %1</translation>
    </message>
    <message>
        <source>Each mode, difficulty and seed has a ranking of its own.</source>
        <translation>Cada modo, dificultad y semilla tiene su propia clasificación.</translation>
    </message>
    <message>
        <source>Best runs</source>
        <translation>Mejores partidas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>A favor</translation>
    </message>
    <message>
        <source>Conceded</source>
        <translation>En contra</translation>
    </message>
    <message>
        <source>Match record</source>
        <translation>Historial de partidos</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete this run? It cannot be brought back.

%1</source>
        <translation>¿Borrar esta partida? No se podrá recuperar.

%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>ui::JoinPage</name>
    <message>
        <source>Join a Game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>The line that your friend&apos;s lobby shows. Spaces and letter case do not matter.</source>
        <translation>La línea que aparece en la sala de tu amigo. Dan igual los espacios y las mayúsculas.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Takes the invitation that you have copied.</source>
        <translation>Toma la invitación que has copiado.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Calls the computer that the invitation names.</source>
        <translation>Llama al ordenador que indica la invitación.</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>En esta red</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Partida de %1</translation>
    </message>
    <message>
        <source>Asks the host to let you in.</source>
        <translation>Pide al anfitrión que te deje entrar.</translation>
    </message>
    <message>
        <source>No game has been found yet.</source>
        <translation>Todavía no se ha encontrado ninguna partida.</translation>
    </message>
</context>
<context>
    <name>ui::LobbyPage</name>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Round trip: %1 ms</source>
        <translation>Ida y vuelta: %1 ms</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The game starts once both computers are ready.</source>
        <translation>La partida empieza cuando los dos ordenadores están listos.</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>Send it to your friend. Anyone who has it can join.</source>
        <translation>Envíasela a tu amigo. Puede entrar cualquiera que la tenga.</translation>
    </message>
    <message>
        <source>Open the Port</source>
        <translation>Abrir el puerto</translation>
    </message>
    <message>
        <source>For a friend outside your network: asks your router to let them through until you leave.</source>
        <translation>Para un amigo fuera de tu red: pide a tu router que lo deje pasar hasta que salgas.</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Preparándose</translation>
    </message>
    <message>
        <source>The host chooses for both.</source>
        <translation>El anfitrión elige por los dos.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Opens this game&apos;s own choices.</source>
        <translation>Abre las opciones de este juego.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Bandos</translation>
    </message>
    <message>
        <source>The computer takes any seats that are left.</source>
        <translation>La CPU ocupa los puestos que queden libres.</translation>
    </message>
    <message>
        <source>Players here</source>
        <translation>Jugadores aquí</translation>
    </message>
    <message>
        <source>Two can share this computer, with keys or gamepads.</source>
        <translation>Dos pueden compartir este ordenador, con teclado o mandos.</translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation>El jugador %1 es</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Jugar con</translation>
    </message>
    <message>
        <source>Each player chooses their own.</source>
        <translation>Cada jugador elige el suyo.</translation>
    </message>
    <message>
        <source>Someone on your network asks to join.</source>
        <translation>Alguien de tu red pide entrar.</translation>
    </message>
    <message>
        <source>“%1” asks to join, from your network.</source>
        <translation>«%1» pide entrar desde tu red.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
</context>
<context>
    <name>ui::MenuPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>ui::OnlinePage</name>
    <message>
        <source>Play Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Choose the game, and send a friend your invitation.</source>
        <translation>Elige el juego y envía tu invitación a un amigo.</translation>
    </message>
    <message>
        <source>Computers on your network will see your name, and may ask to join.</source>
        <translation>Los ordenadores de tu red verán tu nombre y podrán pedir entrar.</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s invitation, or pick a game on your network.</source>
        <translation>Pega la invitación de un amigo o elige una partida de tu red.</translation>
    </message>
    <message>
        <source>There is no account and no server: the two computers talk to each other.</source>
        <translation>No hay cuentas ni servidores: los dos ordenadores hablan entre sí.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Host a Game</source>
        <translation>Crear una partida</translation>
    </message>
    <message>
        <source>Join a Game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Your friend will see its first 16 characters.</source>
        <translation>Tu amigo verá sus 16 primeros caracteres.</translation>
    </message>
</context>
<context>
    <name>ui::PausePage</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Ends this game for good, and shows its result.</source>
        <translation>Da la partida por acabada.</translation>
    </message>
    <message>
        <source>Ends this match, and counts it as lost.</source>
        <translation>Da el partido por perdido.</translation>
    </message>
    <message>
        <source>Keeps this game, to be continued later.</source>
        <translation>Guarda la partida para seguirla luego.</translation>
    </message>
</context>
<context>
    <name>ui::PlayButtons</name>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
</context>
<context>
    <name>ui::Popup</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>An arcade shooter, and rocket football.
Free software under the MIT licence, running on Qt %1.</source>
        <translation>Un arcade de disparos, y fútbol con cohetes.
Software libre con licencia MIT, sobre Qt %1.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>ui::RecordsPage</name>
    <message>
        <source>%1: best lead %2</source>
        <translation>%1: mayor ventaja, %2</translation>
    </message>
    <message>
        <source>%1: best %2</source>
        <translation>%1: récord, %2</translation>
    </message>
    <message>
        <source>Medals and Statistics</source>
        <translation>Medallas y estadísticas</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>%1 (%2, earned): %3</source>
        <translation>%1 (%2, conseguida): %3</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Finish a game, and your scores are charted here.</source>
        <translation>Termina una partida y aquí verás la gráfica de tus resultados.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ui::ReplayPage</name>
    <message>
        <source>Pause (SPACE)</source>
        <translation>Pausa (ESPACIO)</translation>
    </message>
    <message>
        <source>Play (SPACE)</source>
        <translation>Reproducir (ESPACIO)</translation>
    </message>
    <message>
        <source>Single step (.)</source>
        <translation>Avanzar un fotograma (.)</translation>
    </message>
    <message>
        <source>Close (ESC)</source>
        <translation>Cerrar (ESC)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Previous mark (PAGE UP)</source>
        <translation>Marca anterior (RE PÁG)</translation>
    </message>
    <message>
        <source>Next mark (PAGE DOWN)</source>
        <translation>Marca siguiente (AV PÁG)</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>Take over here (T, or Y on a pad)</source>
        <translation>Tomar el relevo aquí (T, o Y en el mando)</translation>
    </message>
</context>
<context>
    <name>ui::ResultsPage</name>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Over your old best</source>
        <translation>Superas tu récord por</translation>
    </message>
    <message>
        <source>Short of your best</source>
        <translation>Te faltó para el récord</translation>
    </message>
    <message>
        <source>A tie with the ghost</source>
        <translation>Empate con el fantasma</translation>
    </message>
    <message>
        <source>You beat the ghost by %1</source>
        <translation>Ganas al fantasma por %1</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>El fantasma gana por %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Play Again (R)</source>
        <translation>Jugar otra vez (R)</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
</context>
<context>
    <name>ui::RunList</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
</context>
<context>
    <name>ui::ScoreOverlay</name>
    <message>
        <source>Your score: %1</source>
        <translation>Tu puntuación: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ui::ScreenKeyboard</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
</context>
<context>
    <name>ui::SettingsPage</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Put all the settings on this tab back as they first were?</source>
        <translation>¿Restablecer todos los ajustes de esta pestaña?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>For this tab only.</source>
        <translation>Solo afecta a esta pestaña.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Shown beside your scores and in your replays.</source>
        <translation>Aparece junto a tus puntuaciones y en tus repeticiones.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>English</source>
        <translation>English</translation>
    </message>
    <message>
        <source>Español</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>It changes at once.</source>
        <translation>El cambio es inmediato.</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation>OpenGL</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Automatic uses the graphics card if there is one. It changes at the next start.</source>
        <translation>En automático se usa la tarjeta gráfica, si la hay. El cambio se aplica al reiniciar el juego.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>How loud the music is.</source>
        <translation>El volumen de la música.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>How loud shots, crowds and menus are.</source>
        <translation>El volumen de los disparos, el público y los menús.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Silences everything, and keeps both volumes.</source>
        <translation>Lo silencia todo sin cambiar los volúmenes.</translation>
    </message>
    <message>
        <source>Flash when shooting</source>
        <translation>Destello al disparar</translation>
    </message>
    <message>
        <source>The field lightens for a moment at each shot in Classic.</source>
        <translation>En el modo Clásico, la pantalla se ilumina un instante con cada disparo.</translation>
    </message>
    <message>
        <source>Shake on hits</source>
        <translation>Temblor con los golpes</translation>
    </message>
    <message>
        <source>The picture jolts at blasts and crashes.</source>
        <translation>La imagen tiembla con las explosiones y los choques.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Stills the backdrops, the camera and the menus.</source>
        <translation>Deja quietos los fondos, la cámara y los menús.</translation>
    </message>
    <message>
        <source>High-contrast backdrop</source>
        <translation>Fondo de alto contraste</translation>
    </message>
    <message>
        <source>A plain, dark sky behind the game.</source>
        <translation>Un cielo liso y oscuro como fondo del juego.</translation>
    </message>
    <message>
        <source>An assist: a run that uses it is marked, and ranked apart.</source>
        <translation>Es una ayuda: las partidas que la usan quedan marcadas y se clasifican aparte.</translation>
    </message>
    <message>
        <source>Automatic fire</source>
        <translation>Disparo automático</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Velocidad del juego</translation>
    </message>
</context>
<context>
    <name>ui::SetupPage</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move up to change a choice, and to read what it means.</source>
        <translation>Sube para cambiar una opción y leer qué hace.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
</context>
<context>
    <name>ui::Switch</name>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>ui::Text</name>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>%1 behind the ghost</source>
        <translation>%1 por detrás del fantasma</translation>
    </message>
    <message>
        <source>%1 ahead of the ghost</source>
        <translation>%1 por delante del fantasma</translation>
    </message>
    <message>
        <source>Stage clear!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>Enemies destroyed</source>
        <translation>Enemigos derribados</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Roces</translation>
    </message>
    <message>
        <source>Longest chain</source>
        <translation>Mejor cadena</translation>
    </message>
    <message>
        <source>Stage bonus</source>
        <translation>Bonificación de nivel</translation>
    </message>
    <message>
        <source>Unharmed bonus</source>
        <translation>Bonificación sin daños</translation>
    </message>
    <message>
        <source>Player 2 moves with %1</source>
        <translation>Jugador 2: %1 para mover</translation>
    </message>
    <message>
        <source>Player 2: %1</source>
        <translation>Jugador 2: %1</translation>
    </message>
    <message>
        <source>Catch the pick-up for a stronger weapon</source>
        <translation>Recoge la mejora para tener un arma más potente</translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation>PELIGRO</translation>
    </message>
    <message>
        <source>Time: %1s</source>
        <translation>Tiempo: %1s</translation>
    </message>
    <message>
        <source>Asteroids: %1</source>
        <translation>Asteroides: %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Press %1 to end</source>
        <translation>Pulsa %1 para terminar</translation>
    </message>
    <message>
        <source>%1 to see the score</source>
        <translation>%1 para ver puntuación</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>GOAL!</source>
        <translation>¡GOL!</translation>
    </message>
    <message>
        <source>SLOW MOTION</source>
        <translation>CÁMARA LENTA</translation>
    </message>
    <message>
        <source>%1 or %2 to skip</source>
        <translation>%1 o %2 para seguir</translation>
    </message>
    <message>
        <source>SPACE</source>
        <translation>ESPACIO</translation>
    </message>
    <message>
        <source>ENTER</source>
        <translation>ENTER</translation>
    </message>
    <message>
        <source>ESC</source>
        <translation>ESC</translation>
    </message>
    <message>
        <source>SHIFT</source>
        <translation>MAYÚS</translation>
    </message>
    <message>
        <source>CTRL</source>
        <translation>CTRL</translation>
    </message>
    <message>
        <source>KEY %1</source>
        <translation>TECLA %1</translation>
    </message>
    <message>
        <source>ARROWS</source>
        <translation>FLECHAS</translation>
    </message>
    <message>
        <source>%1 to move, %2 to shoot</source>
        <translation>%1 para mover, %2 para disparar</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Night Sky</source>
        <translation>Cielo nocturno</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Cinturón de asteroides</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo de minas</translation>
    </message>
    <message>
        <source>Gravity Well</source>
        <translation>Pozo gravitatorio</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoy</translation>
    </message>
    <message>
        <source>Mother Ship</source>
        <translation>Nave nodriza</translation>
    </message>
    <message>
        <source>The Baron</source>
        <translation>El Barón</translation>
    </message>
    <message>
        <source>The Crusher</source>
        <translation>El Triturador</translation>
    </message>
    <message>
        <source>The Sapper</source>
        <translation>El Zapador</translation>
    </message>
    <message>
        <source>The Astronomer</source>
        <translation>El Astrónomo</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>El Almirante</translation>
    </message>
    <message>
        <source>The Queen</source>
        <translation>La Reina</translation>
    </message>
    <message>
        <source>SECOND FINGER</source>
        <translation>SEGUNDO DEDO</translation>
    </message>
    <message>
        <source>RIGHT BUTTON</source>
        <translation>BOTÓN DERECHO</translation>
    </message>
    <message>
        <source>THIRD FINGER</source>
        <translation>TERCER DEDO</translation>
    </message>
    <message>
        <source>MIDDLE BUTTON</source>
        <translation>BOTÓN CENTRAL</translation>
    </message>
    <message>
        <source>TOUCH ABOVE</source>
        <translation>TOCA ARRIBA</translation>
    </message>
    <message>
        <source>POINT ABOVE</source>
        <translation>APUNTA ARRIBA</translation>
    </message>
    <message>
        <source>WHEEL</source>
        <translation>RUEDA</translation>
    </message>
    <message>
        <source>LEFT BUTTON</source>
        <translation>BOTÓN IZQUIERDO</translation>
    </message>
    <message>
        <source>ONE FINGER</source>
        <translation>UN DEDO</translation>
    </message>
    <message>
        <source>STICK</source>
        <translation>PALANCA</translation>
    </message>
    <message>
        <source>Keyboard %1</source>
        <translation>Teclado %1</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Pantalla táctil</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>Move with %1</source>
        <translation>Usa %1 para moverte</translation>
    </message>
    <message>
        <source>Hold %1 to shoot</source>
        <translation>Mantén %1 para disparar</translation>
    </message>
    <message>
        <source>%1 drops a bomb</source>
        <translation>Pulsa %1 para lanzar una bomba</translation>
    </message>
    <message>
        <source>Press %1 to pause</source>
        <translation>Pulsa %1 para pausar</translation>
    </message>
    <message>
        <source>BUTTON %1</source>
        <translation>BOTÓN %1</translation>
    </message>
    <message>
        <source>%1 to drive, %2 to jump, %3 to boost</source>
        <translation>%1 para conducir, %2 para saltar, %3 para el turbo</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Practice, stage %1</source>
        <translation>Práctica, nivel %1</translation>
    </message>
    <message>
        <source>Retry from stage %1</source>
        <translation>Reintento desde el nivel %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Best on %1, for two: %2</source>
        <translation>Récord en %1, en pareja: %2</translation>
    </message>
    <message>
        <source>Best on %1: %2</source>
        <translation>Récord en %1: %2</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Dodge the pigs and shoot them down. You score 1 point a second and 10 for each pig. One touch ends the game.</source>
        <translation>Esquiva a los cerdos y derríbalos. Ganas 1 punto por segundo y 10 por cada cerdo. Un solo choque acaba la partida.</translation>
    </message>
    <message>
        <source>Hold the left button to fly toward the pointer. The right button shoots.</source>
        <translation>Mantén el botón izquierdo para volar hacia el puntero. El botón derecho dispara.</translation>
    </message>
    <message>
        <source>The bird flies toward your finger. A second finger shoots.</source>
        <translation>El pájaro vuela hacia tu dedo. Un segundo dedo dispara.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Asteroids: %1 × %2</source>
        <translation>Asteroides: %1 × %2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Unfinished at %1–%2</source>
        <translation>Sin terminar, %1–%2</translation>
    </message>
    <message>
        <source>Drawn %1–%2</source>
        <translation>Empate %1–%2</translation>
    </message>
    <message>
        <source>Won %1–%2</source>
        <translation>Victoria %1–%2</translation>
    </message>
    <message>
        <source>Lost %1–%2, conceded</source>
        <translation>Derrota %1–%2, por abandono</translation>
    </message>
    <message>
        <source>Lost %1–%2</source>
        <translation>Derrota %1–%2</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Hold the left button to drive toward the pointer, and raise it to jump. The right button boosts.</source>
        <translation>Mantén el botón izquierdo para conducir hacia el puntero, y súbelo para saltar. El botón derecho es el turbo.</translation>
    </message>
    <message>
        <source>The kart drives toward your finger. A second finger boosts.</source>
        <translation>El kart va hacia tu dedo. Un segundo dedo activa el turbo.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Goles</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 punto</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1, unfinished</source>
        <translation>%1, sin terminar</translation>
    </message>
    <message>
        <source>%1, cleared</source>
        <translation>%1, superada</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Fly close to pigs and shots to fill the meter</source>
        <translation>Vuela cerca de cerdos y disparos para llenar el medidor</translation>
    </message>
    <message>
        <source>%1 turns every shot into gold</source>
        <translation>%1 convierte todos los disparos en oro</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>A fan of shots. Any weapon adds a level, up to three.</source>
        <translation>Varios disparos a la vez. Cada arma que recoges sube un nivel, hasta tres.</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforante</translation>
    </message>
    <message>
        <source>Goes through pigs and their shields.</source>
        <translation>Atraviesa a los cerdos y sus escudos.</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>Teledirigido</translation>
    </message>
    <message>
        <source>Finds its own target.</source>
        <translation>Busca el blanco por sí solo.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Takes one hit for you.</source>
        <translation>Te protege de un impacto.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>Una vida extra.</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>Carries a pick-up.</source>
        <translation>Lleva una mejora.</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Artillero</translation>
    </message>
    <message>
        <source>Takes up a post and fires.</source>
        <translation>Toma posición y abre fuego.</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Kamikaze</translation>
    </message>
    <message>
        <source>Aims, then dives at you.</source>
        <translation>Apunta y se lanza en picado contra ti.</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>Francotirador</translation>
    </message>
    <message>
        <source>Leave its line before it fires.</source>
        <translation>Sal de su línea de tiro antes de que dispare.</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Peonza</translation>
    </message>
    <message>
        <source>Fires all round.</source>
        <translation>Dispara en todas direcciones.</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroide</translation>
    </message>
    <message>
        <source>Splits when it is shot.</source>
        <translation>Se parte al recibir disparos.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Its blast sets off other mines, and wrecks pigs.</source>
        <translation>Su explosión detona otras minas y destroza a los cerdos.</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Pozo gravitatorio</translation>
    </message>
    <message>
        <source>Drags you, and bends every shot.</source>
        <translation>Te arrastra y desvía todos los disparos.</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Escolta</translation>
    </message>
    <message>
        <source>Must swing its shield aside to fire.</source>
        <translation>Tiene que apartar el escudo para disparar.</translation>
    </message>
    <message>
        <source>Laser gate</source>
        <translation>Barrera láser</translation>
    </message>
    <message>
        <source>Closes, unless you shoot a pylon down.</source>
        <translation>Se cierra si no derribas uno de sus postes.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Astronaut pig</source>
        <translation>Cerdo astronauta</translation>
    </message>
    <message>
        <source>One rides each asteroid, and a new one comes every half second.</source>
        <translation>Cada uno va montado en un asteroide, y llega otro cada medio segundo.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>On the pitch</source>
        <translation>En el campo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The ball</source>
        <translation>El balón</translation>
    </message>
    <message>
        <source>Against %1: %2, %3</source>
        <translation>En %1: %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <translation>
            <numerusform>%n derrota</numerusform>
            <numerusform>%n derrotas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cardinal</source>
        <translation>Cardenal</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Vencejo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>The all-rounder. Wide feathers, close quills, and a bomb that sweeps the sky.</source>
        <translation>El todoterreno. Plumas en abanico, púas de frente y una bomba que barre el cielo.</translation>
    </message>
    <message>
        <source>The fastest. Darts to the sides, a short piercing ray, and a lance of light.</source>
        <translation>El más rápido. Dardos a los lados, un rayo corto que perfora y una lanza de luz.</translation>
    </message>
    <message>
        <source>The slowest. Wisps that seek, moons that burst, and a nova to shelter in.</source>
        <translation>El más lento. Fuegos fatuos que persiguen, lunas que estallan y una nova donde refugiarse.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Salón de los Espejos</translation>
    </message>
    <message>
        <source>Flying Circus</source>
        <translation>Circo volante</translation>
    </message>
    <message>
        <source>The Canyon</source>
        <translation>El desfiladero</translation>
    </message>
    <message>
        <source>The Long Fuse</source>
        <translation>La mecha larga</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <translation>La vorágine</translation>
    </message>
    <message>
        <source>Treasure Fleet</source>
        <translation>La flota del tesoro</translation>
    </message>
    <message>
        <source>Trench Run</source>
        <translation>La trinchera</translation>
    </message>
    <message>
        <source>Starfall</source>
        <translation>Lluvia de estrellas</translation>
    </message>
    <message>
        <source>Asteroid Rider</source>
        <translation>Jinete de asteroide</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>Minador</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>Carguero</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Large Rock</source>
        <translation>Roca grande</translation>
    </message>
    <message>
        <source>Small Rock</source>
        <translation>Roca pequeña</translation>
    </message>
    <message>
        <source>Pylon</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>The Great Boar</source>
        <translation>El Gran Jabalí</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Dron</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bombardero</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>The Balloonist</source>
        <translation>El Aeronauta</translation>
    </message>
    <message>
        <source>The Prospector</source>
        <translation>El Buscador de Oro</translation>
    </message>
    <message>
        <source>The Grenadier</source>
        <translation>El Granadero</translation>
    </message>
    <message>
        <source>The Satellite</source>
        <translation>El Satélite</translation>
    </message>
    <message>
        <source>The Tug</source>
        <translation>El Remolcador</translation>
    </message>
    <message>
        <source>The Butler</source>
        <translation>El Mayordomo</translation>
    </message>
    <message>
        <source>The Mirror</source>
        <translation>El Espejo</translation>
    </message>
    <message>
        <source>Wing Gun</source>
        <translation>Cañón de ala</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sierra</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortero</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Deck Gun</source>
        <translation>Cañón de cubierta</translation>
    </message>
    <message>
        <source>Handmaid</source>
        <translation>Doncella</translation>
    </message>
    <message>
        <source>Tusk</source>
        <translation>Colmillo</translation>
    </message>
    <message>
        <source>Hot Air</source>
        <translation>Muchos humos</translation>
    </message>
    <message>
        <source>Panning for Gold</source>
        <translation>No es oro todo</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Low Orbit</source>
        <translation>Órbita baja</translation>
    </message>
    <message>
        <source>Tow Line</source>
        <translation>A remolque</translation>
    </message>
    <message>
        <source>Dinner Is Served</source>
        <translation>La cena está servida</translation>
    </message>
    <message>
        <source>Seven Years&apos; Bad Luck</source>
        <translation>Siete años de mala suerte</translation>
    </message>
    <message>
        <source>Strafing Run</source>
        <translation>Vuelo rasante</translation>
    </message>
    <message>
        <source>Loop the Loop</source>
        <translation>Rizar el rizo</translation>
    </message>
    <message>
        <source>Barrel Roll</source>
        <translation>Tonel</translation>
    </message>
    <message>
        <source>Propeller Waltz</source>
        <translation>Vals de la hélice</translation>
    </message>
    <message>
        <source>Gravel Rain</source>
        <translation>Lluvia de grava</translation>
    </message>
    <message>
        <source>Pile Driver</source>
        <translation>Martinete</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Grindstone</source>
        <translation>Rueda de molino</translation>
    </message>
    <message>
        <source>Seed Bed</source>
        <translation>Semillero</translation>
    </message>
    <message>
        <source>Creeping Barrage</source>
        <translation>Cortina de fuego</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>Grand Finale</source>
        <translation>Traca final</translation>
    </message>
    <message>
        <source>Epicycles</source>
        <translation>Epiciclos</translation>
    </message>
    <message>
        <source>Binary Star</source>
        <translation>Estrella doble</translation>
    </message>
    <message>
        <source>Retrograde</source>
        <translation>Mercurio retrógrado</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetario</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Andanada</translation>
    </message>
    <message>
        <source>Torpedo Alley</source>
        <translation>Paso de torpedos</translation>
    </message>
    <message>
        <source>Searchlights</source>
        <translation>Reflectores</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Pleamar</translation>
    </message>
    <message>
        <source>Rose Garden</source>
        <translation>Rosaleda</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Rastrillo</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>Coronation</source>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>Constellation</source>
        <translation>Constelación</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Caleidoscopio</translation>
    </message>
    <message>
        <source>Meteor Storm</source>
        <translation>Tormenta de meteoros</translation>
    </message>
    <message>
        <source>Event Horizon</source>
        <translation>Horizonte de sucesos</translation>
    </message>
    <message>
        <source>Spiral Galaxy</source>
        <translation>Galaxia espiral</translation>
    </message>
    <message>
        <source>Big Bang</source>
        <translation>Big Bang</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Venganza</translation>
    </message>
    <message>
        <source>Glass Cannon</source>
        <translation>Cañón de cristal</translation>
    </message>
    <message>
        <source>Crosswind</source>
        <translation>Viento cruzado</translation>
    </message>
    <message>
        <source>Point Blank</source>
        <translation>A quemarropa</translation>
    </message>
    <message>
        <source>Gold Fever</source>
        <translation>Fiebre del oro</translation>
    </message>
    <message>
        <source>Roulette</source>
        <translation>Ruleta</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Agujero negro</translation>
    </message>
    <message>
        <source>Seekers</source>
        <translation>Sabuesos</translation>
    </message>
    <message>
        <source>Enemy shots bounce off the sides.</source>
        <translation>Los disparos enemigos rebotan en los lados.</translation>
    </message>
    <message>
        <source>Every pig fires back as it goes down.</source>
        <translation>Cada cerdo dispara al caer.</translation>
    </message>
    <message>
        <source>One life, and twice the damage.</source>
        <translation>Una sola vida y el doble de daño.</translation>
    </message>
    <message>
        <source>A shifting wind carries you and their shots.</source>
        <translation>Un viento cambiante os arrastra a ti y a sus disparos.</translation>
    </message>
    <message>
        <source>Your shots fall short, but hit twice as hard.</source>
        <translation>Tus disparos llegan menos lejos, pero dañan el doble.</translation>
    </message>
    <message>
        <source>No bombs, but the meter fills three times as fast.</source>
        <translation>Sin bombas, pero el medidor se llena el triple de rápido.</translation>
    </message>
    <message>
        <source>Full power, and another weapon every eight seconds.</source>
        <translation>Potencia máxima y otra arma cada ocho segundos.</translation>
    </message>
    <message>
        <source>A gravity well wanders about the sky.</source>
        <translation>Un pozo gravitatorio vaga por el cielo.</translation>
    </message>
    <message>
        <source>Enemy shots bend toward you at first.</source>
        <translation>Los disparos enemigos se curvan hacia ti al salir.</translation>
    </message>
    <message>
        <source>The dawn is back. Cardinal marks it with a victory speech, at five, every morning. The forest is beginning to see the Queen&apos;s point.</source>
        <translation>Vuelve el amanecer. Cardenal lo celebra con un pregón, a las cinco, todos los días. El bosque ya recoge firmas para que vuelva la Reina.</translation>
    </message>
    <message>
        <source>The dawn is back, and Swift at last has nine days of breakfasts. It takes four seconds. Swift would like to know what is keeping lunch.</source>
        <translation>Vuelve el amanecer y Vencejo se toma los nueve desayunos atrasados. Tarda cuatro segundos. Luego pregunta si falta mucho para el vermú.</translation>
    </message>
    <message>
        <source>The dawn is back. Owl plumps the pillow, pulls up the quilt and at long last shuts both eyes. Then every bird in the world starts to sing.</source>
        <translation>Vuelve el amanecer, y cada mochuelo a su olivo. Búho ahueca la almohada y cierra por fin los ojos. Justo entonces empieza a ensayar la tuna del árbol.</translation>
    </message>
    <message>
        <source>The Great Boar nods off in the middle of his own story. Everyone tiptoes home, and the dawn chorus is moved to half past ten.</source>
        <translation>El Gran Jabalí se duerme en mitad de su propia batallita, aunque jura que solo descansa la vista. Nadie vuelve a decir ni pío antes de las diez y media.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estadio</translation>
    </message>
    <message>
        <source>Hoops</source>
        <translation>Canastas</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Vóley</translation>
    </message>
    <message>
        <source>First Shot</source>
        <translation>Primer tiro</translation>
    </message>
    <message>
        <source>Jump Shot</source>
        <translation>Tiro en salto</translation>
    </message>
    <message>
        <source>Goalkeeper</source>
        <translation>Portero</translation>
    </message>
    <message>
        <source>Flip Shot</source>
        <translation>Tiro con voltereta</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Conducción</translation>
    </message>
    <message>
        <source>Wall Ride</source>
        <translation>Por la pared</translation>
    </message>
    <message>
        <source>Power Shot</source>
        <translation>Cañonazo</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>Canasta</translation>
    </message>
    <message>
        <source>Over the Net</source>
        <translation>Sobre la red</translation>
    </message>
    <message>
        <source>Aerial</source>
        <translation>Juego aéreo</translation>
    </message>
    <message>
        <source>Drive into the ball to score</source>
        <translation>Embiste el balón para marcar</translation>
    </message>
    <message>
        <source>Jump, and score with a touch in the air</source>
        <translation>Salta y marca con un toque en el aire</translation>
    </message>
    <message>
        <source>Keep the ball out of your goal</source>
        <translation>Evita que el balón entre en tu portería</translation>
    </message>
    <message>
        <source>Jump again while steering, and score with the flip</source>
        <translation>Salta otra vez hacia un lado y marca con la voltereta</translation>
    </message>
    <message>
        <source>Carry the ball along on your roof</source>
        <translation>Lleva el balón encima del kart</translation>
    </message>
    <message>
        <source>Drive up the wall and touch the ball</source>
        <translation>Sube por la pared y toca el balón</translation>
    </message>
    <message>
        <source>Flip just as you reach the ball, and score</source>
        <translation>Da la voltereta justo al llegar al balón y marca</translation>
    </message>
    <message>
        <source>Lob the ball into the basket</source>
        <translation>Bombea el balón a la canasta</translation>
    </message>
    <message>
        <source>Send the ball back over the net</source>
        <translation>Devuelve el balón por encima de la red</translation>
    </message>
    <message>
        <source>Boost up, and score from above the line</source>
        <translation>Sube con el turbo y marca desde encima de la línea</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Dune</source>
        <translation>Duna</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>Solete</translation>
    </message>
    <message>
        <source>Mitts</source>
        <translation>Manoplas</translation>
    </message>
    <message>
        <source>Breeze</source>
        <translation>Brisa</translation>
    </message>
    <message>
        <source>Twirl</source>
        <translation>Pirueta</translation>
    </message>
    <message>
        <source>Truffle</source>
        <translation>Trufa</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandido</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Derribos</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Pájaros</translation>
    </message>
    <message>
        <source>Pigs</source>
        <translation>Cerdos</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Gana quien llegue a %1</translation>
    </message>
    <message>
        <source>Starts at %1–%2</source>
        <translation>Empieza %1–%2</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU: %1</translation>
    </message>
    <message>
        <source>SAVE BY %1!</source>
        <translation>¡PARADA DE %1!</translation>
    </message>
    <message>
        <source>MATCH POINT</source>
        <translation>BOLA DE PARTIDO</translation>
    </message>
    <message>
        <source>GOLDEN GOAL</source>
        <translation>GOL DE ORO</translation>
    </message>
    <message>
        <source>WELL DONE!</source>
        <translation>¡BIEN HECHO!</translation>
    </message>
    <message>
        <source>MISSED</source>
        <translation>FALLO</translation>
    </message>
    <message>
        <source>FULL TIME</source>
        <translation>FIN DEL PARTIDO</translation>
    </message>
    <message>
        <source>GO!</source>
        <translation>¡YA!</translation>
    </message>
    <message>
        <source>POINT!</source>
        <translation>¡PUNTO!</translation>
    </message>
    <message>
        <source>OWN GOAL!</source>
        <translation>¡AUTOGOL!</translation>
    </message>
    <message>
        <source>BASKET!</source>
        <translation>¡CANASTA!</translation>
    </message>
    <message>
        <source>THE WINNING GOAL</source>
        <translation>EL GOL DE LA VICTORIA</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Free Play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>No clock and no rival: try anything</source>
        <translation>Sin reloj ni rival: prueba lo que quieras</translation>
    </message>
    <message>
        <source>Goals: %1</source>
        <translation>Goles: %1</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>¡Cuidado!</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>Fase %1 de %2</translation>
    </message>
    <message>
        <source>Captured! +%1</source>
        <translation>¡Capturada! +%1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Today&apos;s twist</source>
        <translation>La variante de hoy</translation>
    </message>
    <message>
        <source>Gems collected</source>
        <translation>Gemas recogidas</translation>
    </message>
    <message>
        <source>Phases captured</source>
        <translation>Fases capturadas</translation>
    </message>
    <message>
        <source>Lives and bombs left</source>
        <translation>Vidas y bombas restantes</translation>
    </message>
    <message>
        <source>Capture %1</source>
        <translation>Captura: %1</translation>
    </message>
    <message>
        <source>Capture missed</source>
        <translation>Captura perdida</translation>
    </message>
    <message>
        <source>Gold rush!</source>
        <translation>¡A forrarse!</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Medidor</translation>
    </message>
    <message>
        <source>Full: %1</source>
        <translation>Lleno: %1</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lleno</translation>
    </message>
    <message>
        <source>Next life</source>
        <translation>Otra vida</translation>
    </message>
    <message>
        <source>No more singing at five. I have confiscated the dawn.</source>
        <translation>Se acabó el pío, pío de las cinco. Confisco el amanecer.</translation>
    </message>
    <message>
        <source>You&apos;ll get away with this when pigs fly!</source>
        <translation>¿Que lo habéis robado? ¡Panda de chorizos!</translation>
    </message>
    <message>
        <source>Look up, dear.</source>
        <translation>Con la familia no te metas.</translation>
    </message>
    <message>
        <source>I have been waiting for breakfast for NINE DAYS.</source>
        <translation>¡Llevo NUEVE DÍAS esperando el desayuno!</translation>
    </message>
    <message>
        <source>Kindly do not look at me when you say breakfast.</source>
        <translation>No digas «desayuno» mirándome el lomo.</translation>
    </message>
    <message>
        <source>I go to bed at dawn. I have been up for nine days.</source>
        <translation>Yo me acuesto al alba. Llevo nueve días en vela.</translation>
    </message>
    <message>
        <source>Try counting pigs. I am sending four thousand.</source>
        <translation>Prueba a contar cerditos. Te mando cuatro mil.</translation>
    </message>
    <message>
        <source>Now you&apos;ve done it. You have woken Grandfather.</source>
        <translation>Ya la has liado. Has despertado al abuelo.</translation>
    </message>
    <message>
        <source>I fear no pig! How big can he be?</source>
        <translation>¡No temo a ningún cerdo! ¿Tan grande es?</translation>
    </message>
    <message>
        <source>Sailors navigate by him.</source>
        <translation>Los marineros lo usan para orientarse.</translation>
    </message>
    <message>
        <source>Fine, fine, I&apos;ll go. Where does he live?</source>
        <translation>Vale, vale, ya voy. ¿Por dónde vive?</translation>
    </message>
    <message>
        <source>You see the sky? The left half.</source>
        <translation>¿Ves el cielo? La mitad izquierda.</translation>
    </message>
    <message>
        <source>I had been asleep for four minutes. Four.</source>
        <translation>Llevaba cuatro minutos dormido. Cuatro.</translation>
    </message>
    <message>
        <source>He had been asleep since the Big Bang. Do run.</source>
        <translation>Él, desde el Big Bang. Y tiene muy mal despertar.</translation>
    </message>
    <message>
        <source>I am the Baron! Eighty dogfights, and not one dog.</source>
        <translation>¡Soy el Barón! Pata negra por parte de padre y madre.</translation>
    </message>
    <message>
        <source>Prepare to meet your... Wait. I had a line for this.</source>
        <translation>Pues yo soy Cardenal, y vengo a dejarte unos cuantos.</translation>
    </message>
    <message>
        <source>Take your time. I shall shoot while you think.</source>
        <translation>¿Unos cuantos qué?... Ah. Qué ordinariez.</translation>
    </message>
    <message>
        <source>Nice biplane. Which museum is missing it?</source>
        <translation>Bonito biplano. ¿En qué museo lo echan de menos?</translation>
    </message>
    <message>
        <source>None! They think it is being cleaned.</source>
        <translation>En ninguno. Creen que está en el tinte.</translation>
    </message>
    <message>
        <source>A propeller cannot possibly work in a vacuum.</source>
        <translation>Una hélice no puede funcionar en el vacío.</translation>
    </message>
    <message>
        <source>Shh! It doesn&apos;t know that.</source>
        <translation>¡Chist! Que ella no lo sabe.</translation>
    </message>
    <message>
        <source>Hard hat area! I turn big things into small things.</source>
        <translation>¡Zona de obras! Aquí solo miran los jubilados.</translation>
    </message>
    <message>
        <source>And I turn big pigs into... sorry pigs!</source>
        <translation>¡Vengo a darte una paliza!</translation>
    </message>
    <message>
        <source>Oof. Who built that joke? It&apos;ll all have to come out.</source>
        <translation>Vale. ¿Con factura o sin factura?</translation>
    </message>
    <message>
        <source>Move! How long will these roadworks take?</source>
        <translation>¡Aparta! ¿Cuánto le queda a esta obra?</translation>
    </message>
    <message>
        <source>Two weeks. Same as I told them in 1987.</source>
        <translation>Quince días. Lo vengo diciendo desde 1987.</translation>
    </message>
    <message>
        <source>Do you have a permit for that drill?</source>
        <translation>¿Tiene usted licencia para ese taladro?</translation>
    </message>
    <message>
        <source>I had a big one. Now I have lots of small ones.</source>
        <translation>Me la está mirando mi cuñado.</translation>
    </message>
    <message>
        <source>Freeze! I know exactly where most of my mines are.</source>
        <translation>¡Quieto! Sé exactamente dónde están casi todas mis minas.</translation>
    </message>
    <message>
        <source>Ha! Danger is my middle name!</source>
        <translation>¡A todo cerdo le llega su San Martín!</translation>
    </message>
    <message>
        <source>NICE TO MEET YOU, DENNIS. SPEAK UP, I DO BOMBS.</source>
        <translation>¿QUÉ MARTÍN? HABLA ALTO, QUE VENGO DE LAS FALLAS.</translation>
    </message>
    <message>
        <source>Is that you ticking, or me?</source>
        <translation>¿Ese tictac es tuyo o mío?</translation>
    </message>
    <message>
        <source>It&apos;s my lunch box. Hang on. Then what did I eat?</source>
        <translation>Es mi fiambrera. Un momento... ¿y qué me he comido?</translation>
    </message>
    <message>
        <source>May I ask how you lost the eye?</source>
        <translation>¿Y cómo perdió usted el ojo?</translation>
    </message>
    <message>
        <source>Finding one of the others.</source>
        <translation>Encontrando una de las otras.</translation>
    </message>
    <message>
        <source>The stars foretold your coming. So did the explosions.</source>
        <translation>Supe de tu llegada por los astros. Y por el escándalo.</translation>
    </message>
    <message>
        <source>And do the stars say that I win?</source>
        <translation>¿Y dicen los astros si gano?</translation>
    </message>
    <message>
        <source>They just say “duck”. Are you a duck?</source>
        <translation>Dicen que te quedas pajarito.</translation>
    </message>
    <message>
        <source>Skip to the end. What happens?</source>
        <translation>Abrevia y cuéntame el final.</translation>
    </message>
    <message>
        <source>You meet a short, round, handsome stranger.</source>
        <translation>Conocerás a un desconocido bajito, redondo y guapísimo.</translation>
    </message>
    <message>
        <source>That is astrology. You are an astronomer.</source>
        <translation>Eso es astrología. Usted es astrónomo.</translation>
    </message>
    <message>
        <source>Astronomy does not pay for hats like this.</source>
        <translation>¿Tú has visto lo que cobra un becario?</translation>
    </message>
    <message>
        <source>Forty years in the navy, and I have never lost a ship!</source>
        <translation>¡Cuarenta años de servicio y jamás he perdido un barco!</translation>
    </message>
    <message>
        <source>Surrender, Admiral! Your goose is cooked!</source>
        <translation>¡Ríndete, Almirante! ¡Entrega la flota!</translation>
    </message>
    <message>
        <source>Good heavens. Was he a friend of yours?</source>
        <translation>¡Y un jamón!... Es un decir. Que nadie me mire.</translation>
    </message>
    <message>
        <source>I flew round you twice while you said that.</source>
        <translation>Te he dado dos vueltas mientras lo decías.</translation>
    </message>
    <message>
        <source>Hard to port! We shall be facing him by Thursday.</source>
        <translation>¡Todo a babor! El jueves lo tendremos de frente.</translation>
    </message>
    <message>
        <source>The records say that eleven of them sank.</source>
        <translation>Según los archivos, se le han hundido once.</translation>
    </message>
    <message>
        <source>And I know exactly where. Not lost.</source>
        <translation>Pero sé dónde están. Perdido, ninguno.</translation>
    </message>
    <message>
        <source>Nine lovely lie-ins, and you come here and CHIRP.</source>
        <translation>Nueve días durmiendo a pata suelta, y vienes a PIARME.</translation>
    </message>
    <message>
        <source>Give back the dawn, you... you big ham!</source>
        <translation>¡Devuelve el alba! ¡A quien madruga, Dios le ayuda!</translation>
    </message>
    <message>
        <source>Six stages to think, and that is what you brought.</source>
        <translation>Y a quien no madruga la hacen reina. Mírame.</translation>
    </message>
    <message>
        <source>Dawn. Now. I&apos;m double-parked.</source>
        <translation>El amanecer, rapidito, que estoy en doble fila.</translation>
    </message>
    <message>
        <source>One is not amused. One is, however, heavily armed.</source>
        <translation>Las cosas de palacio van despacio. Las balas, no.</translation>
    </message>
    <message>
        <source>Madam, have you considered earplugs?</source>
        <translation>Señora, ¿ha probado usted a cerrar la ventana?</translation>
    </message>
    <message>
        <source>Ear WHAT? Guards! Why was I not told?</source>
        <translation>¿Que se CIERRA? ¡Guardias! ¿Por qué nadie me lo dijo?</translation>
    </message>
    <message>
        <source>I AM THE GREAT BOAR. LET ME TELL YOU ABOUT MY YOUTH.</source>
        <translation>SOY EL GRAN JABALÍ. EN MIS TIEMPOS TODO ESTO ERA CAMPO.</translation>
    </message>
    <message>
        <source>More like the Great BORE! Ha! I finally did one!</source>
        <translation>¡Pues te voy a hacer ver las estrellas!</translation>
    </message>
    <message>
        <source>I FIRST HEARD THAT FROM A TRILOBITE.</source>
        <translation>HIJO, YO SOY LAS ESTRELLAS.</translation>
    </message>
    <message>
        <source>Is there a short version?</source>
        <translation>¿Hay versión corta, abuelo?</translation>
    </message>
    <message>
        <source>THIS IS THE SHORT VERSION. CHAPTER ONE: HYDROGEN.</source>
        <translation>ESTA ES LA CORTA. CAPÍTULO UNO: EL HIDRÓGENO.</translation>
    </message>
    <message>
        <source>Oh, do go on. This might just send me to sleep.</source>
        <translation>Siga, siga, a ver si así cojo el sueño.</translation>
    </message>
    <message>
        <source>NOBODY HAS EVER SAID GO ON. I HAVE NOTHING READY.</source>
        <translation>DE ESO NADA, QUE AHORA VIENE LO DE LA MILI.</translation>
    </message>
    <message>
        <source>%1 to skip</source>
        <translation>%1 para omitir</translation>
    </message>
    <message>
        <source>Stay close!</source>
        <translation>¡No te alejes!</translation>
    </message>
    <message>
        <source>Hatch me!</source>
        <translation>¡Incúbame!</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Near misses and hits from close by fill it.</source>
        <translation>Se llena con los roces y al disparar de cerca.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Worth five gems. Spend the meter when the sky is fullest.</source>
        <translation>Vale cinco gemas. Gasta el medidor cuando el cielo esté más lleno.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>End a boss&apos;s phase in time, with no hit and no bomb, for a bonus.</source>
        <translation>Supera a tiempo una fase de un jefe, sin impactos ni bombas, y tendrás premio.</translation>
    </message>
    <message>
        <source>A fallen partner</source>
        <translation>Un compañero caído</translation>
    </message>
    <message>
        <source>Stay close to the egg until it hatches.</source>
        <translation>Quédate junto al huevo hasta que se abra.</translation>
    </message>
    <message>
        <source>Its shots bounce off the sides.</source>
        <translation>Sus disparos rebotan en los lados.</translation>
    </message>
    <message>
        <source>Marks its path, and leaves a tail of shots.</source>
        <translation>Marca su ruta y deja una cola de disparos.</translation>
    </message>
    <message>
        <source>Break its two parts to change its attack. A line or circle shows where a heavy attack will land.</source>
        <translation>Rompe sus dos piezas para cambiar su ataque. Una línea o un círculo indica dónde caerá un ataque fuerte.</translation>
    </message>
    <message>
        <source>Practise %1: %2</source>
        <translation>Practicar %1: %2</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>Toda la campaña</translation>
    </message>
    <message>
        <source>Boss Rush</source>
        <translation>Maratón de jefes</translation>
    </message>
    <message>
        <source>The whole stage</source>
        <translation>El nivel entero</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>Vidas: %1</translation>
    </message>
    <message>
        <source>Beat a boss.</source>
        <translation>Vence a un jefe.</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturada</translation>
    </message>
    <message>
        <source>End a boss&apos;s phase in time, with no hit and no bomb.</source>
        <translation>Supera a tiempo una fase de un jefe, sin recibir daño ni usar bombas.</translation>
    </message>
    <message>
        <source>Spare Parts</source>
        <translation>Piezas de recambio</translation>
    </message>
    <message>
        <source>Break a part off a boss.</source>
        <translation>Arráncale una pieza a un jefe.</translation>
    </message>
    <message>
        <source>Not a Feather Ruffled</source>
        <translation>Sin despeinarse</translation>
    </message>
    <message>
        <source>Clear a whole stage unharmed.</source>
        <translation>Supera un nivel entero sin recibir daño.</translation>
    </message>
    <message>
        <source>Alchemist</source>
        <translation>Alquimista</translation>
    </message>
    <message>
        <source>Turn 100 shots into gold at once.</source>
        <translation>Convierte en oro 100 disparos a la vez.</translation>
    </message>
    <message>
        <source>Midas</source>
        <translation>Rey Midas</translation>
    </message>
    <message>
        <source>Turn 400 shots into gold at once.</source>
        <translation>Convierte en oro 400 disparos a la vez.</translation>
    </message>
    <message>
        <source>Compound Interest</source>
        <translation>Interés compuesto</translation>
    </message>
    <message>
        <source>No Bird Left Behind</source>
        <translation>Aquí no se queda nadie</translation>
    </message>
    <message>
        <source>Revive a fallen partner.</source>
        <translation>Reanima a tu pareja.</translation>
    </message>
    <message>
        <source>All the Time in the World</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>Outlast a boss&apos;s timer, with no life lost so far.</source>
        <translation>Agota el tiempo de un jefe sin haber perdido ninguna vida.</translation>
    </message>
    <message>
        <source>The Sky Is Free</source>
        <translation>Cielo despejado</translation>
    </message>
    <message>
        <source>Clear the campaign without a retry.</source>
        <translation>Completa la campaña sin reintentos.</translation>
    </message>
    <message>
        <source>Hard-Boiled</source>
        <translation>Huevo duro</translation>
    </message>
    <message>
        <source>Clear the campaign on Hard or Expert, without a retry.</source>
        <translation>Completa la campaña en Difícil o Experto, sin reintentos.</translation>
    </message>
    <message>
        <source>Top of the Pecking Order</source>
        <translation>El gallo del corral</translation>
    </message>
    <message>
        <source>Clear the campaign on Expert, without a retry.</source>
        <translation>Completa la campaña en Experto, sin reintentos.</translation>
    </message>
    <message>
        <source>Sealed and Unopened</source>
        <translation>Sin estrenar</translation>
    </message>
    <message>
        <source>Clear the campaign without dropping a bomb.</source>
        <translation>Completa la campaña sin lanzar ninguna bomba.</translation>
    </message>
    <message>
        <source>One Life Is Plenty</source>
        <translation>Con una vida basta</translation>
    </message>
    <message>
        <source>Clear the campaign without losing a life.</source>
        <translation>Completa la campaña sin perder ninguna vida.</translation>
    </message>
    <message>
        <source>Birds of a Feather</source>
        <translation>Toda la bandada</translation>
    </message>
    <message>
        <source>Clear the campaign with each of the three birds.</source>
        <translation>Completa la campaña con cada uno de los tres pájaros.</translation>
    </message>
    <message>
        <source>Next, Please</source>
        <translation>Que pase el siguiente</translation>
    </message>
    <message>
        <source>Clear Boss Rush.</source>
        <translation>Completa la Maratón de jefes.</translation>
    </message>
    <message>
        <source>Seventh Heaven</source>
        <translation>El séptimo cielo</translation>
    </message>
    <message>
        <source>Clear the seventh stage.</source>
        <translation>Supera el séptimo nivel.</translation>
    </message>
    <message>
        <source>The Full Set</source>
        <translation>Colección completa</translation>
    </message>
    <message>
        <source>Capture every named phase, in practice or in earnest.</source>
        <translation>Captura todas las fases con nombre, practicando o en serio.</translation>
    </message>
    <message>
        <source>No life lost yet</source>
        <translation>Aún no has perdido ninguna vida</translation>
    </message>
    <message>
        <source>You fall most in %1 (%2 of %3)</source>
        <translation>Donde más caes: %1 (%2 de %3)</translation>
    </message>
    <message>
        <source>%1 on %2: cleared</source>
        <translation>%1 en %2: completada</translation>
    </message>
    <message>
        <source>%1 on %2: not cleared</source>
        <translation>%1 en %2: sin completar</translation>
    </message>
    <message>
        <source>Pig Popper</source>
        <translation>Revientacerdos</translation>
    </message>
    <message>
        <source>Score 300 points.</source>
        <translation>Consigue 300 puntos.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Ronda nocturna</translation>
    </message>
    <message>
        <source>Score 1,500 points.</source>
        <translation>Consigue 1500 puntos.</translation>
    </message>
    <message>
        <source>Live and Let Live</source>
        <translation>Vive y deja vivir</translation>
    </message>
    <message>
        <source>Last a minute without shooting a pig.</source>
        <translation>Aguanta un minuto sin derribar ningún cerdo.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Limpieza general</translation>
    </message>
    <message>
        <source>Shoot 40 pigs in the first half minute.</source>
        <translation>Derriba 40 cerdos en el primer medio minuto.</translation>
    </message>
    <message>
        <source>By a Whisker</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Shoot a pig just as it reaches you.</source>
        <translation>Derriba un cerdo justo cuando va a alcanzarte.</translation>
    </message>
    <message>
        <source>The High Ground</source>
        <translation>Por todo lo alto</translation>
    </message>
    <message>
        <source>Shoot a pig from the top quarter of the sky.</source>
        <translation>Derriba un cerdo desde el cuarto superior del cielo.</translation>
    </message>
    <message>
        <source>Space Birds Daily %1</source>
        <translation>Space Birds, reto del %1</translation>
    </message>
    <message>
        <source>%1 days in a row</source>
        <translation>%1 días seguidos</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Al que madruga</translation>
    </message>
    <message>
        <source>A Good Day&apos;s Work</source>
        <translation>Jornada completa</translation>
    </message>
    <message>
        <source>Beat three bosses in one run.</source>
        <translation>Vence a tres jefes en una partida.</translation>
    </message>
    <message>
        <source>Handle with Care</source>
        <translation>Muy frágil</translation>
    </message>
    <message>
        <source>Beat a boss on a Glass Cannon day.</source>
        <translation>Vence a un jefe un día de Cañón de cristal.</translation>
    </message>
    <message>
        <source>Bare Wings</source>
        <translation>A pluma limpia</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>¡La copa es tuya!</translation>
    </message>
    <message>
        <source>%1 is the champion</source>
        <translation>%1 gana la copa</translation>
    </message>
    <message>
        <source>The final: %1</source>
        <translation>La final: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Jornada %1: %2</translation>
    </message>
    <message>
        <source>Bronze Cup</source>
        <translation>Copa de Bronce</translation>
    </message>
    <message>
        <source>Silver Cup</source>
        <translation>Copa de Plata</translation>
    </message>
    <message>
        <source>Gold Cup</source>
        <translation>Copa de Oro</translation>
    </message>
    <message>
        <source>Guards the goal, and waits.</source>
        <translation>Cubre la portería y espera.</translation>
    </message>
    <message>
        <source>Meets the ball high in the air.</source>
        <translation>Va a por el balón por las alturas.</translation>
    </message>
    <message>
        <source>Would rather hit you than the ball.</source>
        <translation>Prefiere darte a ti que al balón.</translation>
    </message>
    <message>
        <source>Flips at every chance.</source>
        <translation>Da volteretas a la mínima.</translation>
    </message>
    <message>
        <source>Carries the ball on the roof.</source>
        <translation>Lleva el balón encima del kart.</translation>
    </message>
    <message>
        <source>Lies in wait on the wall.</source>
        <translation>Acecha desde la pared.</translation>
    </message>
    <message>
        <source>Never lets go of the boost.</source>
        <translation>Nunca suelta el turbo.</translation>
    </message>
    <message>
        <source>Lurks upfield, with an open goal behind.</source>
        <translation>Se queda arriba y deja su portería vacía.</translation>
    </message>
    <message>
        <source>A new season comes next.</source>
        <translation>Ahora toca una temporada nueva.</translation>
    </message>
    <message>
        <source>Score five goals before the other team does. Boost pushes along your nose, so you can fly, and it refills on the ground.</source>
        <translation>Marca cinco goles antes que el otro equipo. El turbo empuja hacia donde apuntas, así que puedes volar, y se recarga en el suelo.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltereta</translation>
    </message>
    <message>
        <source>Jump again while you steer left or right. A flip that starts just as you reach the ball strikes it hardest.</source>
        <translation>Salta otra vez mientras vas a izquierda o derecha. Si la voltereta empieza justo al llegar al balón, el golpe es más fuerte.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Keep driving at a wall, and you climb it.</source>
        <translation>Sigue conduciendo hacia una pared y subirás por ella.</translation>
    </message>
    <message>
        <source>A ball that settles on your roof rides along. Jump to flick it.</source>
        <translation>Si el balón se posa en tu techo, viaja contigo. Salta para lanzarlo.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>2 against 2</source>
        <translation>2 contra 2</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>Tres jugadores</translation>
    </message>
    <message>
        <source>Four players</source>
        <translation>Cuatro jugadores</translation>
    </message>
    <message>
        <source>%1 of 5 passed</source>
        <translation>Aciertos: %1 de 5</translation>
    </message>
    <message>
        <source>%1 won %2–%3</source>
        <translation>Victoria de %1, %2–%3</translation>
    </message>
    <message>
        <source>Off the Mark</source>
        <translation>El estreno</translation>
    </message>
    <message>
        <source>Beat the CPU.</source>
        <translation>Gana a la CPU.</translation>
    </message>
    <message>
        <source>Giant Slaying</source>
        <translation>La campanada</translation>
    </message>
    <message>
        <source>Beat Hard, with three goals or more.</source>
        <translation>Gana en Difícil con tres goles o más.</translation>
    </message>
    <message>
        <source>Clean Sheet</source>
        <translation>La manita</translation>
    </message>
    <message>
        <source>Win 5–0 on Normal or Hard.</source>
        <translation>Gana 5–0 en Normal o Difícil.</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Cañonazo</translation>
    </message>
    <message>
        <source>Time a flip so that it strikes at full power.</source>
        <translation>Golpea con toda la fuerza de una voltereta bien medida.</translation>
    </message>
    <message>
        <source>Wrong End</source>
        <translation>En propia puerta</translation>
    </message>
    <message>
        <source>Score an own goal. It happens to everyone.</source>
        <translation>Márcate un gol en propia puerta. Le pasa a cualquiera.</translation>
    </message>
    <message>
        <source>Nothing but Net</source>
        <translation>Canasta limpia</translation>
    </message>
    <message>
        <source>Beat the CPU at hoops.</source>
        <translation>Gana a la CPU en la cancha de canastas.</translation>
    </message>
    <message>
        <source>Over the Top</source>
        <translation>Por encima de la red</translation>
    </message>
    <message>
        <source>Beat the CPU over the net.</source>
        <translation>Gana a la CPU en la pista con red.</translation>
    </message>
    <message>
        <source>One Small Kick</source>
        <translation>Un pequeño chut</translation>
    </message>
    <message>
        <source>Beat the CPU on the moon.</source>
        <translation>Gana a la CPU en la Luna.</translation>
    </message>
    <message>
        <source>Golden Boot</source>
        <translation>Bota de oro</translation>
    </message>
    <message>
        <source>Beat the CPU with a golden goal.</source>
        <translation>Gana a la CPU con un gol de oro.</translation>
    </message>
    <message>
        <source>Double Act</source>
        <translation>Pareja de baile</translation>
    </message>
    <message>
        <source>Win two against two, on Normal or Hard.</source>
        <translation>Gana un dos contra dos en Normal o Difícil.</translation>
    </message>
    <message>
        <source>Champion of Champions</source>
        <translation>Campeón de campeones</translation>
    </message>
    <message>
        <source>Win the last cup.</source>
        <translation>Gana la última copa.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>Matrícula de honor</translation>
    </message>
    <message>
        <source>Win gold in every drill.</source>
        <translation>Consigue el oro en todos los ejercicios.</translation>
    </message>
    <message>
        <source>Hold the left button to fly. The right one shoots, the middle one drops a bomb, and the wheel spends the meter.</source>
        <translation>Mantén pulsado el botón izquierdo para volar. El derecho dispara, el central lanza una bomba y la rueda gasta el medidor.</translation>
    </message>
    <message>
        <source>The bird flies toward your finger. A second finger shoots, a third drops a bomb, and the diamond spends the meter.</source>
        <translation>El pájaro vuela hacia tu dedo. Un segundo dedo dispara, un tercero lanza una bomba y el rombo gasta el medidor.</translation>
    </message>
    <message>
        <source>They raise the chain, which multiplies your points. A hit halves it. Fly above the green marks to draw them all in.</source>
        <translation>Suben la cadena, que multiplica tus puntos. Un impacto la deja a la mitad. Sube por encima de las marcas verdes para atraerlas.</translation>
    </message>
    <message>
        <source>Clears the shots and hurts the pigs in its reach.</source>
        <translation>Borra los disparos y daña a los cerdos que alcanza.</translation>
    </message>
    <message>
        <source>Raise the chain to ×50.</source>
        <translation>Sube la cadena a ×50.</translation>
    </message>
    <message>
        <source>Beat two bosses in one run without a bomb. Gold Fever does not count.</source>
        <translation>Vence a dos jefes en una partida sin usar bombas. Fiebre del oro no cuenta.</translation>
    </message>
    <message>
        <source>HIT IT HIGHER UP</source>
        <translation>GOLPÉALO MÁS ARRIBA</translation>
    </message>
    <message>
        <source>HIT IT IN THE AIR</source>
        <translation>GOLPÉALO EN EL AIRE</translation>
    </message>
    <message>
        <source>HIT IT WITH A FLIP</source>
        <translation>FALTÓ LA VOLTERETA</translation>
    </message>
    <message>
        <source>NOT AT FULL POWER</source>
        <translation>FALTÓ POTENCIA</translation>
    </message>
    <message>
        <source>HIT IT FROM THE WALL</source>
        <translation>SAL DESDE LA PARED</translation>
    </message>
    <message>
        <source>CARRY IT FURTHER</source>
        <translation>LLÉVALO MÁS LEJOS</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La final</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Jornada %1</translation>
    </message>
    <message>
        <source>W</source>
        <comment>matches won</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>L</source>
        <comment>matches lost</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Starts %1–0 up</source>
        <translation>Empieza ganando %1–0</translation>
    </message>
    <message>
        <source>Starts 0–%1 down</source>
        <translation>Empieza perdiendo 0–%1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Rules %1</source>
        <translation>Reglas %1</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>Con relevo</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayudas</translation>
    </message>
    <message>
        <source>Automatic fire and slowed speed</source>
        <translation>Disparo automático y velocidad reducida</translation>
    </message>
    <message>
        <source>Automatic fire</source>
        <translation>Disparo automático</translation>
    </message>
    <message>
        <source>Slowed speed</source>
        <translation>Velocidad reducida</translation>
    </message>
    <message>
        <source>Comes in single file. Good for a chain.</source>
        <translation>Llega en fila. Ideal para encadenar.</translation>
    </message>
    <message>
        <source>Level with the ghost</source>
        <translation>Empate con el fantasma</translation>
    </message>
    <message>
        <source>The Bigger They Are</source>
        <translation>Más dura será la caída</translation>
    </message>
    <message>
        <source>%1 to move, %2 to shoot, %3 to bomb, %4 to slow, %5 to make gold</source>
        <translation>%1 para moverte; %2 dispara, %3 bombardea, %4 frena y %5 crea oro</translation>
    </message>
    <message>
        <source>One endless run a day, by Campaign&apos;s rules. Everyone meets the same waves, and a new day begins at midnight UTC.</source>
        <translation>Una partida sin fin cada día, con las reglas de la Campaña. Las oleadas son las mismas para todos, y el día cambia a medianoche (UTC).</translation>
    </message>
    <message>
        <source>Each day</source>
        <translation>Cada día</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>One rule is changed for the whole day.</source>
        <translation>Una regla cambia durante todo el día.</translation>
    </message>
    <message>
        <source>Your best try, or a friend&apos;s replay, flies beside you. It cannot touch anything.</source>
        <translation>Tu mejor intento, o la repetición de un amigo, vuela a tu lado. No puede tocar nada.</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Jefes</translation>
    </message>
    <message>
        <source>One comes after every sixteen waves.</source>
        <translation>Llega uno cada dieciséis oleadas.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>The days in a row on which you flew that day&apos;s run.</source>
        <translation>Los días seguidos en que has jugado el reto de ese día.</translation>
    </message>
    <message>
        <source>Keyboard, player %1</source>
        <translation>Teclado, jugador %1</translation>
    </message>
    <message>
        <source>Fly close to the pigs and their shots to fill the meter, then spend it to turn those shots into gold. Only the bird&apos;s green core can be hit, and its shot changes while it moves slowly.</source>
        <translation>Vuela cerca de los cerdos y sus disparos para llenar el medidor, y gástalo para convertir esos disparos en oro. Solo pueden darte en el núcleo verde del pájaro, que cambia de disparo cuando va despacio.</translation>
    </message>
    <message>
        <source>Hold %1 to move slowly. Only your green core can be hit</source>
        <translation>Mantén %1 para ir despacio. Solo pueden darte en el núcleo verde</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
</context>
<context>
    <name>ui::TitlePage</name>
    <message>
        <source>Press SPACE or ENTER to start</source>
        <translation>Pulsa ESPACIO o ENTER para comenzar</translation>
    </message>
    <message>
        <source>Controls: %1</source>
        <translation>Controles: %1</translation>
    </message>
    <message>
        <source>%1 to see the score during the game</source>
        <translation>%1 para ver puntuación durante el juego</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Touch a game to start</source>
        <translation>Toca un modo para comenzar</translation>
    </message>
    <message>
        <source>Press %1 to start</source>
        <translation>Pulsa %1 para comenzar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>ui::UnfinishedPage</name>
    <message>
        <source>Unfinished runs</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>A game that you leave is kept here.</source>
        <translation>Aquí se guardan las partidas que dejas a medias.</translation>
    </message>
    <message>
        <source>Discard this run? It cannot be brought back.

%1</source>
        <translation>¿Descartar esta partida? No se podrá recuperar.

%1</translation>
    </message>
    <message>
        <source>This match is played only once, so to give it up is to concede it.

%1</source>
        <translation>Este partido solo se juega una vez: descartarlo es rendirse.

%1</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>ui::WaitingNotice</name>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Esperando a tu amigo…</translation>
    </message>
    <message>
        <source>Play goes on if the link returns within %1 s.</source>
        <translation>La partida sigue si la conexión vuelve antes de %1 s.</translation>
    </message>
</context>
<context>
    <name>ui::campaign::CampaignDefeatPage</name>
    <message>
        <source>Retry Stage</source>
        <translation>Reintentar nivel</translation>
    </message>
</context>
<context>
    <name>ui::campaign::CampaignSetupPage</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uno</translation>
    </message>
    <message>
        <source>Two, together</source>
        <translation>Dos, en equipo</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Fewer and slower shots, and a shield at each stage. A good place to begin.</source>
        <translation>Menos disparos y más lentos, y un escudo en cada nivel. Ideal para empezar.</translation>
    </message>
    <message>
        <source>The game as it is meant to be played.</source>
        <translation>El juego tal como se pensó.</translation>
    </message>
    <message>
        <source>The thickest fire, for those who know every stage.</source>
        <translation>Una lluvia de disparos, para quien se sabe todos los niveles.</translation>
    </message>
    <message>
        <source>You fly alone.</source>
        <translation>Vuelas en solitario.</translation>
    </message>
    <message>
        <source>Thicker fire, and a phase of each boss that Normal never sees.</source>
        <translation>Más fuego, y cada jefe tiene una fase que no sale en Normal.</translation>
    </message>
    <message>
        <source>A friend flies too, with keys or a second gamepad. You share one score, and can revive each other.</source>
        <translation>Otra persona vuela contigo, con teclas o con un segundo mando. La puntuación es común y puedes reanimarla.</translation>
    </message>
    <message>
        <source>This stage alone, or one of its fights. R starts it again at once.</source>
        <translation>Solo este nivel, o uno de sus combates. R lo reinicia al instante.</translation>
    </message>
    <message>
        <source>The six bosses, one after another.</source>
        <translation>Los seis jefes, uno tras otro.</translation>
    </message>
    <message>
        <source>The seventh stage, and the last boss of all.</source>
        <translation>El séptimo nivel y el último de los jefes.</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>Any fight that you have reached. A phase shows its captures over its attempts.</source>
        <translation>Cualquier combate al que hayas llegado. Cada fase muestra sus capturas e intentos.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Each number of lives has a ranking of its own.</source>
        <translation>Cada número de vidas tiene su propia clasificación.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>It fires beside the bird&apos;s own shot.</source>
        <translation>Acompaña al disparo propio del pájaro.</translation>
    </message>
    <message>
        <source>Weapon level</source>
        <translation>Nivel del arma</translation>
    </message>
    <message>
        <source>How strong the weapon starts.</source>
        <translation>La potencia con la que empieza el arma.</translation>
    </message>
    <message>
        <source>A few lines before each boss. Fire skips them.</source>
        <translation>Unas frases antes de cada jefe. Se saltan al disparar.</translation>
    </message>
    <message>
        <source>Fly close to the pigs and their shots to fill the meter, then spend it to turn those shots into gold.</source>
        <translation>Vuela cerca de los cerdos y sus disparos para llenar el medidor, y gástalo para convertir esos disparos en oro.</translation>
    </message>
    <message>
        <source>Every stage in turn. Clear it on Normal or above without a retry, and a seventh opens. Whatever you reach can be practised.</source>
        <translation>Los seis niveles. Supéralos en Normal o más, sin reintentos, y se abrirá el séptimo. Puedes practicar cualquiera al que hayas llegado.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Usual for the stage</source>
        <translation>El habitual ahí</translation>
    </message>
</context>
<context>
    <name>ui::campaign::DefeatPage</name>
    <message>
        <source>The last moment, with the fatal threat marked</source>
        <translation>El último instante, con la amenaza mortal señalada</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>GAME OVER</translation>
    </message>
    <message>
        <source>Practise the last 5 seconds</source>
        <translation>Practicar los últimos 5 s</translation>
    </message>
</context>
<context>
    <name>ui::campaign::ShooterResultsPage</name>
    <message>
        <source>Stage reached</source>
        <translation>Nivel alcanzado</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Roces</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Derribos</translation>
    </message>
</context>
<context>
    <name>ui::campaign::ShooterSetupPage</name>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Bird %1</source>
        <translation>Pájaro %1</translation>
    </message>
</context>
<context>
    <name>ui::campaign::VictoryPage</name>
    <message>
        <source>Stage clear!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>The sky is free!</source>
        <translation>¡El cielo vuelve a ser libre!</translation>
    </message>
    <message>
        <source>A seventh stage has opened.</source>
        <translation>Se ha abierto un séptimo nivel.</translation>
    </message>
    <message>
        <source>Boss Rush clear!</source>
        <translation>¡Maratón superada!</translation>
    </message>
</context>
<context>
    <name>ui::classic::FinalScorePage</name>
    <message>
        <source>GAME OVER</source>
        <translation>GAME OVER</translation>
    </message>
</context>
<context>
    <name>ui::daily::Calendar</name>
    <message>
        <source>Streak: 1 day</source>
        <translation>Racha: 1 día</translation>
    </message>
    <message>
        <source>Streak: %1 days</source>
        <translation>Racha: %1 días</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>, flown</source>
        <translation>, jugado</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>%1 · Assisted</source>
        <translation>%1 · Con ayudas</translation>
    </message>
    <message>
        <source>Nobody has flown this day yet.</source>
        <translation>Nadie ha jugado aún este día.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The day&apos;s runs</source>
        <translation>Las partidas del día</translation>
    </message>
</context>
<context>
    <name>ui::daily::DailyResultsPage</name>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translation>Oleada alcanzada</translation>
    </message>
</context>
<context>
    <name>ui::daily::DailySetupPage</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Race a replay file…</source>
        <translation>Competir contra una repetición…</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Your best, with %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>None yet: this is your first try</source>
        <translation>Ninguno: es tu primer intento</translation>
    </message>
    <message>
        <source>The same seed always gives the same run. Type a friend&apos;s to fly theirs.</source>
        <translation>La misma semilla da siempre la misma partida. Escribe la de otra persona para jugar la suya.</translation>
    </message>
    <message>
        <source>Back to today&apos;s seed. It changes at midnight UTC.</source>
        <translation>Vuelve a la semilla de hoy, que cambia a medianoche (UTC).</translation>
    </message>
    <message>
        <source>Copies the seed, to send to a friend.</source>
        <translation>Copia la semilla para compartirla.</translation>
    </message>
    <message>
        <source>A run that a friend has exported flies beside you as the ghost.</source>
        <translation>La partida exportada por otra persona vuela a tu lado como fantasma.</translation>
    </message>
    <message>
        <source>One endless run a day, the same for everyone, with a twist. Race the ghost of your best try, or a friend&apos;s.</source>
        <translation>Una partida sin fin cada día, igual para todos y con una variante. Compite contra el fantasma de tu mejor intento o el de un amigo.</translation>
    </message>
    <message>
        <source>Calendar and friends: %1 days in a row</source>
        <translation>Calendario y amigos: %1 días seguidos</translation>
    </message>
    <message>
        <source>Calendar and friends</source>
        <translation>Calendario y amigos</translation>
    </message>
    <message>
        <source>Your streak, and each day&apos;s table with the runs of your friends.</source>
        <translation>Tu racha, y la tabla de cada día con las partidas de tus amigos.</translation>
    </message>
    <message>
        <source>Copy Seed</source>
        <translation>Copiar semilla</translation>
    </message>
</context>
<context>
    <name>ui::league::JoinPopup</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Press fire, or A on a pad, to join, and again to change sides. Bomb or B leaves. The CPU drives the rest.</source>
        <translation>Pulsa disparo, o A en el mando, para unirte, y otra vez para cambiar de lado. Con bomba o B sales. La CPU lleva al resto.</translation>
    </message>
    <message>
        <source>Done (ENTER or START)</source>
        <translation>Listo (ENTER o START)</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jugador %1: %2</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
</context>
<context>
    <name>ui::league::LeagueSetupPage</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jugador</translation>
    </message>
    <message>
        <source>Slow to react, and never boosts.</source>
        <translation>Reacciona tarde y nunca usa el turbo.</translation>
    </message>
    <message>
        <source>Boosts, aims, and guards its goal.</source>
        <translation>Usa el turbo, apunta y defiende su portería.</translation>
    </message>
    <message>
        <source>Quick, accurate, and at home in the air.</source>
        <translation>Es rápido y preciso, y domina el juego aéreo.</translation>
    </message>
    <message>
        <source>CPU level</source>
        <translation>Nivel de la CPU</translation>
    </message>
    <message>
        <source>A friend drives the other kart, with keys or a second gamepad.</source>
        <translation>Otra persona lleva el otro kart, con teclas o con un segundo mando.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>1 against 1</source>
        <translation>1 contra 1</translation>
    </message>
    <message>
        <source>2 against 2, alone</source>
        <translation>2 contra 2, a solas</translation>
    </message>
    <message>
        <source>2 against 2, two players</source>
        <translation>2 contra 2, dos personas</translation>
    </message>
    <message>
        <source>2 against 2, three players</source>
        <translation>2 contra 2, tres personas</translation>
    </message>
    <message>
        <source>2 against 2, four players</source>
        <translation>2 contra 2, cuatro personas</translation>
    </message>
    <message>
        <source>One kart a side.</source>
        <translation>Un kart por equipo.</translation>
    </message>
    <message>
        <source>The CPU drives every kart that no player does, your partner&apos;s too.</source>
        <translation>La CPU lleva todos los karts libres, también el de tu equipo.</translation>
    </message>
    <message>
        <source>Join by pressing a button…</source>
        <translation>Unirse pulsando un botón…</translation>
    </message>
    <message>
        <source>Up to four players, on the keyboard and pads, each on the side that they pick.</source>
        <translation>Hasta cuatro personas, con teclado y mandos, cada una en el lado que elija.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Names go on the scoreboard, and each pair of them keeps a record.</source>
        <translation>Los nombres salen en el marcador, y se guarda el historial de cada pareja de rivales.</translation>
    </message>
    <message>
        <source>Player %1&apos;s side</source>
        <translation>Lado del jugador %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>The goal that this player defends.</source>
        <translation>La portería que defiende este jugador.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 minutos</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Gana quien llegue a %1</translation>
    </message>
    <message>
        <source>Goals to win, or a clock. A match that is level at the end goes on to a golden goal.</source>
        <translation>Por goles o por tiempo. Si hay empate al final, decide un gol de oro.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>+%1 for player 1&apos;s team</source>
        <translation>+%1 para el equipo del jugador 1</translation>
    </message>
    <message>
        <source>+%1 for the other team</source>
        <translation>+%1 para el otro equipo</translation>
    </message>
    <message>
        <source>Goals that one team starts with, to even up a match between friends.</source>
        <translation>Goles con los que empieza un equipo, para igualar un partido entre amigos.</translation>
    </message>
    <message>
        <source>Rocket football. Drive, jump, flip and fly the ball into the other goal.</source>
        <translation>Fútbol con cohetes. Conduce, salta, da volteretas y vuela para meter el balón en la otra portería.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partido</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>One match, against the CPU or with friends.</source>
        <translation>Un partido, contra la CPU o con amigos.</translation>
    </message>
    <message>
        <source>A season against eight rivals. The top two play the final, and trophies unlock karts.</source>
        <translation>Una temporada contra ocho rivales. Los dos primeros juegan la final, y los trofeos desbloquean karts.</translation>
    </message>
    <message>
        <source>Free play, and ten short drills with medals.</source>
        <translation>Juego libre y diez ejercicios cortos con medallas.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Raised goals, and walls to drive up.</source>
        <translation>Porterías elevadas y paredes por las que subir.</translation>
    </message>
    <message>
        <source>Drop the ball into the basket from above.</source>
        <translation>Mete el balón en la canasta desde arriba.</translation>
    </message>
    <message>
        <source>Make the ball touch the floor on the other side of the net.</source>
        <translation>Haz que el balón toque el suelo al otro lado de la red.</translation>
    </message>
    <message>
        <source>Low gravity: the match is played in the air.</source>
        <translation>Poca gravedad: el partido se juega en el aire.</translation>
    </message>
    <message>
        <source>Kart</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>Player %1&apos;s kart</source>
        <translation>Kart del jugador %1</translation>
    </message>
    <message>
        <source>Each trophy unlocks a kart. They all drive alike.</source>
        <translation>Cada trofeo desbloquea un kart. Todos se conducen igual.</translation>
    </message>
    <message>
        <source>Each trophy opens the next cup, whose rivals are sharper. A season is saved after every match.</source>
        <translation>Cada trofeo abre la copa siguiente, con rivales mejores. La temporada se guarda tras cada partido.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>You, a ball and no clock.</source>
        <translation>Tú, un balón y ningún reloj.</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>¿Primera vez?</translation>
    </message>
    <message>
        <source>A drill of half a minute. %1</source>
        <translation>Un ejercicio de medio minuto. %1</translation>
    </message>
    <message>
        <source>Five balls. Pass two for bronze, four for silver and all five for gold.</source>
        <translation>Cinco balones. Dos aciertos dan el bronce; cuatro, la plata, y cinco, el oro.</translation>
    </message>
    <message>
        <source>2 against 2</source>
        <translation>2 contra 2</translation>
    </message>
    <message>
        <source>The keyboard has room for two, so player 3 needs a gamepad.</source>
        <translation>En el teclado caben dos, así que el jugador 3 necesita un mando.</translation>
    </message>
    <message>
        <source>The keyboard has room for two, so players 3 and 4 need gamepads.</source>
        <translation>En el teclado caben dos, así que los jugadores 3 y 4 necesitan mandos.</translation>
    </message>
    <message>
        <source>Choose a drill to play for a medal.</source>
        <translation>Elige un ejercicio para jugar por una medalla.</translation>
    </message>
</context>
<context>
    <name>ui::league::MatchEndPage</name>
    <message>
        <source>You conceded</source>
        <translation>Te has rendido</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>The CPU wins</source>
        <translation>Gana la CPU</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Possession</source>
        <translation>Posesión</translation>
    </message>
    <message>
        <source>Victory for %1!</source>
        <translation>¡Victoria de %1!</translation>
    </message>
    <message>
        <source>Own goals</source>
        <translation>En propia puerta</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>New kart: %1</source>
        <translation>Kart nuevo: %1</translation>
    </message>
    <message>
        <source>New Season (R)</source>
        <translation>Otra temporada (R)</translation>
    </message>
    <message>
        <source>Next Match (R)</source>
        <translation>Siguiente (R)</translation>
    </message>
    <message>
        <source>Rematch (R)</source>
        <translation>Revancha (R)</translation>
    </message>
    <message>
        <source>Series: %1 %2–%3 %4</source>
        <translation>Serie: %1 %2–%3 %4</translation>
    </message>
    <message>
        <source>All time: %1 %2–%3 %4</source>
        <translation>Historial: %1 %2–%3 %4</translation>
    </message>
    <message>
        <source>Awarded %1–%2</source>
        <translation>Se da por perdido %1–%2</translation>
    </message>
</context>
<context>
    <name>ui::league::TrainingEndPage</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Bronze!</source>
        <translation>¡Bronce!</translation>
    </message>
    <message>
        <source>Silver!</source>
        <translation>¡Plata!</translation>
    </message>
    <message>
        <source>Gold!</source>
        <translation>¡Oro!</translation>
    </message>
    <message>
        <source>Next Drill</source>
        <translation>Siguiente</translation>
    </message>
</context>
</TS>
