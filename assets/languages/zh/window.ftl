window-cannot-start = keymaze 无法启动：{ $why }。
window-no-connection = 无法连接到显示服务（{ $cause }）。如果显示服务正在运行，那就是缺少库。Debian 或 Ubuntu 请运行 `sudo apt install libx11-xcb1 libxcursor1 libxi6`，Fedora 请运行 `sudo dnf install libX11-xcb libXcursor libXi`
window-no-display = 没有可以打开编辑器的图形界面
window-no-keyboard-library = 编辑器需要 { $library } 库，但系统里没有。Debian 或 Ubuntu 请运行 `sudo apt install libxkbcommon-x11-0`，Fedora 请运行 `sudo dnf install libxkbcommon-x11`
window-no-open-gl = 编辑器需要 OpenGL 2 或更高版本，但这里没有或无法使用。{ $get_opengl }
window-opengl-on-linux = Debian 或 Ubuntu 请运行 `sudo apt install libgl1 libegl1 libgl1-mesa-dri`，Fedora 请运行 `sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers`
window-opengl-on-mac = 如果是虚拟机，请打开 3D 加速
window-opengl-on-windows =
    常见原因如下。

    远程桌面：请直接在那台电脑上启动 keymaze。
    虚拟机：请在虚拟机的设置里打开 3D 加速。
    Microsoft 基本显示适配器：请安装显卡驱动。

    这三种情况也都可以改为把 Mesa 软件渲染器的文件（“Mesa3D for Windows”里的 opengl32.dll 等）放进 keymaze 所在的文件夹。命令行不需要 OpenGL
window-refused = 无法在这个显示服务上打开窗口（{ $cause }）
