version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, unparam, nilerr]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [neighbor]
formatters:
  enable: [gofmt]
