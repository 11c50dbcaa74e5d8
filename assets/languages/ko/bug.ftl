bug-add-line-and-test = { $where_to_print } 그런 다음 다시 테스트하세요.
bug-add-to-the-pack = 팩에 추가
bug-added-in-other-letters = 추가했습니다. 팩에서는 { $title }의 글자로 표시됩니다.
bug-any-judge = 자동 판별
bug-back-to-the-pack = 편집으로 돌아가기
bug-building = 빌드하는 중…
bug-choose-a-file = 파일 고르기…
bug-choose-judge = '프로그램' 페이지의 '옵션'에서 그 채점 사이트를 고르세요.
bug-copied = 복사했습니다.
bug-copy = 복사
bug-expected = 정답
bug-failing-level = 레벨 { $number }(틀림)
bug-input = 입력
bug-introduction =
    keymaze는 흔한 실수를 잡도록 만든 레벨로 풀이를 돌려 보고, 틀리는 가장 작은 반례와 그 이유를 보여 줍니다.

    프로그램이 HDU 1429, 백준 1194, CERC Key Task 중 어느 문제의 풀이인지는 스스로 알아냅니다.

    프로그램은 이 컴퓨터에서 실행되므로, 믿을 수 있는 코드만 테스트하세요.
bug-is-c-or-cpp = C 또는 C++ 코드입니다.
bug-is-code = { $language } 코드입니다.
bug-is-command = 셸을 거치지 않고 명령으로 실행합니다.
bug-is-empty = 파일 경로를 입력해도 됩니다.
bug-is-file = 한 번 테스트한 뒤에는 이 파일을 저장할 때마다 다시 테스트합니다.
bug-is-unknown = 지원하는 언어로 쓴 완전한 프로그램으로 보이지 않습니다.
bug-is-unknown-line = 그런 파일이 없고, 코드로 보이지도 않습니다.
bug-it-crashed = 런타임 에러
bug-it-does-not-compile = 컴파일 에러
bug-its-message = 에러 메시지
bug-its-standard-error = 표준 에러 출력
bug-message = 메시지
bug-no-mistake-found = 틀린 곳을 찾지 못함
bug-no-program = 코드를 붙여 넣거나 파일을 고르세요
bug-not-a-whole-program = 완전한 프로그램이 아닙니다. '프로그램' 페이지에 붙여 넣으세요.
bug-not-tested-yet = 아직 테스트하지 않음
bug-nothing-to-test = 입력란에 테스트할 프로그램이나 파일이 없습니다.
bug-offer-to-trace = 처음으로 틀린 단계 보기
bug-options = 옵션
bug-outdated = 마지막으로 고치기 전의 결과
bug-pack-first = 열려 있는 팩의 레벨부터 테스트
bug-page-level = 반례
bug-page-program = 프로그램
bug-page-search = 탐색
bug-passed = 레벨 { $levels }개를 모두 맞혔고, 메모리는 최대 { $memory } 썼습니다.
bug-placeholder =
    여기에 코드를 붙여 넣거나, 파일을 이 창에 끌어다 놓으세요.

    C, C++, Java, JavaScript, Python, Rust를 쓸 수 있습니다.
bug-program-and-judge = { $program } · { $judge } 기준
bug-right-code = 올바른 코드의 예
bug-right-with-warnings = 답은 맞지만 주의할 점 있음
bug-run-command = 명령으로 실행
bug-sanitisers = 새니타이저
bug-stop-testing = 테스트 중지
bug-test-again = 다시 테스트
bug-test-my-program = 내 프로그램 테스트
bug-testing = 테스트하는 중…
bug-the-first-wrong-step = 처음으로 틀린 단계
bug-the-line-to-add = 추가할 줄
bug-title = 내 버그 찾기
bug-too-much-memory = 메모리 초과
bug-too-much-output = 출력 초과
bug-too-slow = 시간 초과
bug-untestable = 테스트할 수 없음
bug-warning = 경고: { $warning }.
bug-what-is-wrong = 무엇이 틀렸나
bug-wrong-answer = 틀렸습니다
bug-your-code = 내 코드
bug-your-command = 내 명령
bug-your-program = 내 프로그램
bug-your-search = 내 탐색
bug-yours = 내 출력
