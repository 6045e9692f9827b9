package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/report"
)

// An output is a further report, for a file.
type output struct{ format, path string }

func parseOutputs(flags []string) ([]output, error) {
	var outputs []output
	for _, flag := range flags {
		format, path, _ := strings.Cut(flag, "=")
		if path == "" || report.FindFormat(format) == nil {
			return nil, fmt.Errorf("--output takes FORMAT=FILE, such as sarif=pdblint.sarif; the formats are %s", strings.Join(report.FormatNames, ", "))
		}
		outputs = append(outputs, output{format, path})
	}
	return outputs, nil
}

func (o output) write(result *lint.Result, options report.Options) error {
	var out bytes.Buffer
	err := report.FindFormat(o.format)(&out, result, options)
	if err == nil {
		err = replaceFile(o.path, out.Bytes())
	}
	if err != nil {
		return fmt.Errorf("%s could not be written: %w", o.path, err)
	}
	return nil
}

// replaceFile leaves either the whole new contents or the old ones. A device or a pipe cannot be
// replaced, and is written to.
func replaceFile(path string, contents []byte) error {
	mode := os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/") {
			return os.WriteFile(path, contents, mode)
		}
		mode = info.Mode().Perm()
	}
	scratch, err := os.CreateTemp(filepath.Dir(path), ".pdblint-*")
	if err != nil {
		return err
	}
	defer os.Remove(scratch.Name())
	_, err = scratch.Write(contents)
	if err = cmp.Or(err, scratch.Close(), os.Chmod(scratch.Name(), mode)); err != nil {
		return err
	}
	return os.Rename(scratch.Name(), path)
}
