version: "2"
linters:
  default: standard
  enable: [errorlint, funlen, gocognit, misspell, nilerr, predeclared, revive, unconvert, unparam, usetesting, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprintf, fmt.Fprintln, (*os.File).Close, (io.Closer).Close, os.RemoveAll]
    funlen: { lines: 65, statements: 45 }
    gocognit: { min-complexity: 25 }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
