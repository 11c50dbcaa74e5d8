contest-all-caught = keymaze가 아는 실수는 이 테스트가 모두 잡아냅니다.
contest-all-levels = 모든 레벨
contest-by-luck = 프로그램이 운 좋게 맞았을 뿐이며, 채점 사이트의 컴파일러에서는 틀릴 수 있습니다
contest-cannot-run = { $path } 프로그램을 실행할 수 없습니다: { $cause }
contest-dll-missing = 필요한 DLL이 없습니다.
contest-dll-processor = 프로그램이나 필요한 DLL이 다른 프로세서용으로 빌드되었습니다.
contest-dll-version = 필요한 DLL의 버전이 맞지 않습니다. -static 옵션으로 링크하세요.
contest-does-not-build =
    { $path } 컴파일 에러:
    { $messages }
contest-does-not-start =
    프로그램이 시작되지 않습니다:
    { $message }
contest-exit-status = 종료 코드 { $code }
contest-expected-and-printed =
    정답: { $expected }
    출력: { $printed }
contest-export-cancelled = 취소했습니다. 아무것도 쓰지 않았습니다
contest-export-exists = { $path } 경로가 이미 있어서 아무것도 쓰지 않았습니다
contest-export-folder-name = Kattis에서는 문제 폴더 이름에 영문 소문자와 숫자만 쓸 수 있습니다
contest-export-illegal =
    채점 사이트가 허용하지 않는 레벨이 { $levels }개 있어서 아무것도 쓰지 않았습니다:
      { $list }
contest-export-many-files = 테스트 { $tests }개는 파일 { $files }개가 되는데, Hydro는 기본적으로 설정 파일을 포함해 { $most_usual_files }개까지만 허용합니다. Hydro에 쓰려면 파일마다 레벨을 여러 개 넣으세요
contest-export-package-in-dialect = 문제 패키지에는 HDU 1429의 지문이 들어가므로 다른 채점 사이트의 형식을 쓸 수 없습니다
contest-heading-crashed = 런타임 에러
contest-heading-passed = 통과
contest-heading-too-slow = 시간 초과
contest-heading-wrong = 틀림
contest-layout-carriage-return = LF가 아니라 CR LF로 끝나는 줄이 있습니다
contest-layout-empty-line = 빈 줄이 있습니다
contest-layout-leading-space = 공백으로 시작하는 줄이 있습니다
contest-layout-no-final-line-end = 마지막 줄에 줄바꿈이 없습니다
contest-layout-not-one-per-line = 답이 한 줄에 하나씩이 아니거나, 단어 사이의 공백이 하나가 아닙니다
contest-layout-trailing-space = 공백으로 끝나는 줄이 있습니다
contest-most-memory = 한 번 실행할 때의 최대 메모리: { $memory }
contest-no-program = 프로그램을 지정하지 않았습니다
contest-no-standard-helps =
    { $path } 컴파일 에러:
    { $messages }
    다른 언어 표준으로도 컴파일되지 않습니다. 컴파일 옵션을 직접 정하려면 --flags(편집기에서는 '컴파일 옵션')를 쓰세요.
contest-no-tests = 팩에 채점 사이트가 허용하는 레벨이 없습니다
contest-no-tool = { $path } 파일에 필요한 도구({ $tools })를 찾지 못했습니다. 설치되어 있고 PATH에 들어 있는지 확인하세요
contest-not-caught = 이 테스트는 다음과 같은 프로그램을 잡지 못합니다:
contest-note-int64 = `__int64`와 `%I64d`는 Windows에서만 동작하므로 `long long`과 `%lld`로 읽었습니다
contest-note-no-sanitisers = 이 컴파일러에는 새니타이저가 없어서 정의되지 않은 동작은 검사하지 못했습니다
contest-note-prints-states = 프로그램이 상태를 출력하므로 시간을 더 주었습니다. 제출하기 전에 그 줄을 지우세요
contest-note-standard = 컴파일러의 기본 표준으로는 컴파일되지 않아서 { $name }({ $flag }) 표준으로 빌드했습니다
contest-other-dialect = 이 프로그램은 { $judge }용으로 보입니다. 그 형식으로 주면 쉬운 레벨을 맞힙니다. `keymaze` 바로 뒤에 `--dialect { $dialect }` 옵션을 붙이거나, 편집기에서 { $judge } 항목을 고르세요.
contest-own-bytes = 레벨을 채점 사이트의 정확한 형식으로 주면 맞히지만, 공백이나 줄바꿈이 다른 원래 파일에서는 틀립니다
contest-own-crlf = 레벨을 채점 사이트의 정확한 형식으로 주면 맞히지만, Windows(CRLF) 줄바꿈이 있는 원래 파일에서는 틀립니다
contest-passed = 통과: 레벨 { $levels }개. keymaze가 아는 흔한 버그를 잡는 테스트가 모두 들어 있습니다.
contest-past-judge-limit = 프로그램이 메모리를 { $used } 썼는데, { $judge }의 제한은 { $allowed }입니다
contest-presentation = 출력 형식 오류로 채점될 수 있습니다. { $fault }
contest-remark-crashed = 런타임 에러가 났습니다({ $status })
contest-remark-crashed-with-message =
    런타임 에러가 났습니다({ $status }):
    { $message }
contest-remark-endless = 출력이 너무 많아서 중단했습니다
contest-remark-memory = 메모리를 { $limit }보다 많이 써서 중단했습니다. 런타임 에러로 칩니다
contest-result-and-time = { $result } { $seconds }초
contest-result-crashed = 런타임 에러
contest-result-passed = 통과
contest-result-too-slow = 시간 초과
contest-result-wrong = 틀림
contest-row-memory = 최대 메모리
contest-run-crashed = 런타임 에러가 났습니다({ $status }).
contest-run-endless-output = 출력이 너무 많아서 프로그램을 중단했습니다.
contest-run-finished = 틀렸습니다.
contest-run-out-of-memory = 메모리를 { $limit }보다 많이 써서 프로그램을 중단했습니다.
contest-run-right = 맞았습니다.
contest-run-timed-out = 시간이 초과되어 프로그램을 중단했습니다.
contest-sanitisers-found = 새니타이저가 찾은 문제: { $finding }
contest-stack-overflow = 함수 안의 큰 배열이나 깊은 재귀는 스택 오버플로를 일으킬 수 있습니다.
contest-temporary-folder = 임시 폴더 { $path }에 쓸 수 없습니다: { $cause }
contest-tests = 테스트 { $tests }개
contest-uncaught-columns = { $columns }열을 담을 공간이 없습니다
contest-uncaught-keeps-marks = 레벨이 바뀔 때 방문 표시를 초기화하지 않습니다
contest-uncaught-keeps-queue = 레벨이 바뀔 때 큐를 비우지 않습니다
contest-uncaught-key-sets = 열쇠 집합 { $sets }가지를 다 담을 공간이 없습니다
contest-uncaught-last-key = { $key } 열쇠를 모릅니다
contest-uncaught-no-marks = 방문 처리를 전혀 하지 않습니다
contest-uncaught-no-way-out = 탈출할 수 없을 때 엉뚱한 것을 출력합니다
contest-uncaught-rows = { $rows }행을 담을 공간이 없습니다
contest-uncaught-several-levels = 첫 레벨만 답하거나, 이전 레벨의 데이터를 다음 레벨에 남깁니다
contest-uncaught-short-queue = 큐에 상태를 한 번에 { $short_queue }개까지만 담습니다
contest-uncaught-sizes-swapped = 행과 열을 혼동합니다
contest-uncaught-small-answers = { $one_byte }보다 큰 답을 내지 못합니다
contest-unknown-language = { $path } 파일은 실행 파일이 아니고, keymaze는 { $extensions } 파일만 빌드할 수 있습니다. 다른 언어라면 직접 빌드한 뒤 실행 명령을 주세요. 예: `keymaze stress -- java -jar mine.jar`
