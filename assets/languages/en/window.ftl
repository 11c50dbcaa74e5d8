### Why the window cannot open.

window-cannot-start = keymaze cannot start: { $why }.
window-no-connection = cannot connect to the display ({ $cause }). If the display is running, a library is missing. Install them with `sudo apt install libx11-xcb1 libxcursor1 libxi6` on Debian or Ubuntu, or `sudo dnf install libX11-xcb libXcursor libXi` on Fedora
window-no-display = there is no display to open the editor on
window-no-keyboard-library = the editor needs the library { $library }, which is missing. Install it with `sudo apt install libxkbcommon-x11-0` on Debian or Ubuntu, or `sudo dnf install libxkbcommon-x11` on Fedora
window-no-open-gl = the editor needs OpenGL 2 or later, which is missing or does not work here. { $get_opengl }
window-opengl-on-linux = Install it with `sudo apt install libgl1 libegl1 libgl1-mesa-dri` on Debian or Ubuntu, or `sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers` on Fedora
window-opengl-on-mac = In a virtual machine, turn on 3D acceleration
window-opengl-on-windows =
    The usual causes are these.

    Remote Desktop: start keymaze at the computer itself.
    A virtual machine: turn on 3D acceleration in its settings.
    The Microsoft Basic Display Adapter: install the driver for your graphics card.

    In all three cases you can instead put the files of Mesa's software renderer (opengl32.dll and the others from "Mesa3D for Windows") in keymaze's folder. The command line needs no OpenGL
window-refused = cannot open a window on this display ({ $cause })
