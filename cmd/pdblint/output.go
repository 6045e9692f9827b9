package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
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

func newReportWriter(to io.Writer) *bufio.Writer { return bufio.NewWriterSize(to, 64<<10) }

func (o output) write(result *lint.Result, options report.Options) error {
	err := replaceFile(o.path, func(file *os.File) error {
		out := newReportWriter(file)
		err := report.FindFormat(o.format)(out, result, options)
		return cmp.Or(out.Flush(), err)
	})
	if err != nil {
		return fmt.Errorf("%s could not be written: %w", o.path, err)
	}
	return nil
}

// replaceFile leaves either the whole new contents or the old ones. A device or a pipe cannot be
// replaced, and is written to.
func replaceFile(path string, write func(*os.File) error) error {
	mode := os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/") {
			device, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
			if err != nil {
				return err
			}
			return cmp.Or(write(device), device.Close())
		}
		mode = info.Mode().Perm()
	}
	scratch, err := os.CreateTemp(filepath.Dir(path), ".pdblint-*")
	if err != nil {
		return err
	}
	defer os.Remove(scratch.Name())
	if err = cmp.Or(write(scratch), scratch.Close(), os.Chmod(scratch.Name(), mode)); err != nil {
		return err
	}
	return os.Rename(scratch.Name(), path)
}
