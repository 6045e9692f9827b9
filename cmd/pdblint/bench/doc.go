// Package bench times the pdblint binary as users run it, beside any peer on PATH:
//
//	go test ./cmd/pdblint/bench -bench . -benchtime 5x -timeout 1h
//
// docs/speed.md has the figures.
package bench
