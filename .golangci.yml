version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell # With no locale set, it accepts British and American spellings.
    - revive
    - unconvert
    - unparam
  settings:
    # Devices stay at the edges, so that everything else is tested without them.
    depguard:
      rules:
        opengl:
          files: ["$all", "!**/render/**"]
          deny:
            - pkg: github.com/go-gl/gl/
              desc: only render calls OpenGL
        oto:
          files: ["$all", "!**/audio/*.go"]
          deny:
            - pkg: github.com/hajimehoshi/oto
              desc: only audio touches the sound device
        glfw:
          files: ["$all", "!**/input/**", "!**/internal/app/**", "!**/render/*_test.go", "!**/internal/cmd/strips/**"]
          deny:
            - pkg: github.com/go-gl/glfw
              desc: only input, internal/app, render's tests and the strips tool touch the window
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
