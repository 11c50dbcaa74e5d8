picture-all-sets = 모든 집합
picture-clock = { $minute }분, t = { $deadline }
picture-clock-no-route = { $minute }분, t = { $deadline }, 경로 없음
picture-clock-too-late = { $minute }분, t = { $deadline }, 늦음
picture-mistaken = 잘못된 탐색
picture-no-font = 선택한 언어({ $language })의 글꼴이 없어서 창과 그림을 영어로 표시합니다. fonts-noto-cjk(Fedora에서는 google-noto-sans-cjk-fonts) 패키지를 설치하고 keymaze를 다시 시작하세요.
picture-no-font-on-windows = 선택한 언어({ $language })의 글꼴이 없어서 창과 그림을 영어로 표시합니다. Windows 설정에서 그 언어를 추가하고 keymaze를 다시 시작하세요.
picture-right = 올바른 탐색
picture-unknown-extension = { $path }: 그림 파일의 확장자는 .png, .svg, .gif 중 하나여야 합니다
