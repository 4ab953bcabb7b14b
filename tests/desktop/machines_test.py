"""The real program on machines that differ from the usual one."""

import unittest
from pathlib import Path

from case import PROGRAM, DesktopCase


def uses_opengl(game):
    maps = Path(f"/proc/{game.process.pid}/maps").read_text()
    return "libGLX_mesa" in maps


class MachinesTest(DesktopCase):
    def test_a_broken_opengl_driver_gives_the_software_view(self):
        game = self.launch("--renderer", "opengl")
        self.assertTrue(uses_opengl(game))
        game.quit()
        for name in ("libGLX_mesa.so.0", "libGLX_indirect.so.0"):
            (self.desktop.folder / name).touch()
        game = self.launch("--renderer", "opengl", LD_LIBRARY_PATH=str(self.desktop.folder))
        game.go("space", "Running")
        self.assertFalse(uses_opengl(game))
        self.assertEqual(game.quit(), 0)

    def test_the_window_is_wide_and_fits_the_screen(self):
        for scale in ("1", "3", "4"):
            with self.subTest(scale):
                stored = str(self.desktop.home / ("3" if scale == "3" else "1"))  # 4 meets the size that 1 stored
                game = self.desktop.launch([PROGRAM], QT_SCALE_FACTOR=scale, XDG_CONFIG_HOME=stored)
                width, height = game.size()
                corner = self.desktop.root.translate_coords(game.window, width, height)
                self.assertTrue(width <= corner.x <= 1920 and height <= corner.y <= 1080, (width, height, corner))
                if scale != "4":
                    self.assertAlmostEqual(width / height, 16 / 9, delta=0.01)
                game.quit()


if __name__ == "__main__":
    unittest.main()
