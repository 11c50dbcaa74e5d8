window-cannot-start = keymaze를 시작할 수 없습니다. { $why }.
window-no-connection = 디스플레이에 연결할 수 없습니다({ $cause }). 디스플레이가 실행 중이라면 라이브러리가 빠진 것입니다. Debian이나 Ubuntu에서는 `sudo apt install libx11-xcb1 libxcursor1 libxi6`, Fedora에서는 `sudo dnf install libX11-xcb libXcursor libXi` 명령으로 설치하세요
window-no-display = 편집기를 열 디스플레이가 없습니다
window-no-keyboard-library = 편집기에 필요한 { $library } 라이브러리가 없습니다. Debian이나 Ubuntu에서는 `sudo apt install libxkbcommon-x11-0`, Fedora에서는 `sudo dnf install libxkbcommon-x11` 명령으로 설치하세요
window-no-open-gl = 편집기에는 OpenGL 2 이상이 필요한데, 여기에는 없거나 동작하지 않습니다. { $get_opengl }
window-opengl-on-linux = Debian이나 Ubuntu에서는 `sudo apt install libgl1 libegl1 libgl1-mesa-dri`, Fedora에서는 `sudo dnf install mesa-libGL mesa-libEGL mesa-dri-drivers` 명령으로 설치하세요
window-opengl-on-mac = 가상 머신이라면 3D 가속을 켜세요
window-opengl-on-windows =
    흔한 원인은 다음과 같습니다.

    원격 데스크톱: 그 컴퓨터에서 직접 keymaze를 시작하세요.
    가상 머신: 설정에서 3D 가속을 켜세요.
    Microsoft 기본 디스플레이 어댑터: 그래픽 카드 드라이버를 설치하세요.

    세 경우 모두, Mesa 소프트웨어 렌더러의 파일("Mesa3D for Windows"의 opengl32.dll 등)을 keymaze 폴더에 넣는 방법도 있습니다. 명령줄에는 OpenGL이 필요 없습니다
window-refused = 이 디스플레이에 창을 열 수 없습니다({ $cause })
