package report

import (
	"bufio"
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// isActive reports whether a terminal would act on a character, or it could hide or reorder text.
func isActive(r rune) bool {
	return r < ' ' || r >= 0x7f && (unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) || r == utf8.RuneError)
}

// CI runners obey "::" at the start of a line, and "##[" or "##vso[" anywhere in it.
var commands = strings.NewReplacer("::", `:\:`, "##[", `##\[`, "##vso[", `##vso\[`)

// Inert makes text from a manifest safe to print on one line of a terminal or a CI log.
func Inert(text string) string {
	if strings.Contains(text, "::") || strings.Contains(text, "##") {
		text = commands.Replace(commands.Replace(text)) // The second pass is for ":::".
	}
	if !strings.ContainsFunc(text, isActive) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			safe.WriteByte(' ')
		case isActive(r):
			quoted := fmt.Sprintf("%+q", r)
			safe.WriteString(quoted[1 : len(quoted)-1])
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// encode writes JSON that is as safe to print as Inert text, and decodes to the same values.
func encode[T any](out *bufio.Writer, value T) error {
	err := json.MarshalWrite(inertJSON{out}, value, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
	out.WriteByte('\n')
	return err
}

// inertJSON escapes what JSON lets stand in a string. The encoder only writes whole tokens.
type inertJSON struct{ out *bufio.Writer }

func (w inertJSON) Write(tokens []byte) (int, error) {
	if !bytes.Contains(tokens, []byte("##")) && !slices.ContainsFunc(tokens, func(b byte) bool { return b >= 0x7f }) {
		return w.out.Write(tokens)
	}
	for _, r := range strings.ReplaceAll(string(tokens), "##", `#\u0023`) {
		if r < 0x7f || !isActive(r) {
			w.out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(w.out, `\u%04x`, unit)
		}
	}
	return len(tokens), nil
}

// fromRoot is a file's path as a code host knows it.
func (o Options) fromRoot(file string) string {
	if path.IsAbs(file) || file == "" || file[0] == '<' {
		return file
	}
	return path.Join(o.Prefix, file)
}
