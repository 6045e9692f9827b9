package report

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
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
func encode[T any](out *bytes.Buffer, value T) error {
	start := out.Len()
	if err := json.MarshalWrite(out, value, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true), json.Deterministic(true)); err != nil {
		return err
	}
	out.WriteByte('\n')
	needsEscape := func(r rune) bool { return r >= 0x7f && isActive(r) && r <= 0xffff }
	if written := out.Bytes()[start:]; !bytes.Contains(written, []byte("##")) && !slices.ContainsFunc(written, func(b byte) bool { return b >= 0x7f }) {
		return nil
	}
	text := strings.ReplaceAll(string(out.Bytes()[start:]), "##", `#\u0023`)
	out.Truncate(start)
	for _, r := range text {
		if needsEscape(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return nil
}

// fromRoot is a file's path as a code host knows it.
func (o Options) fromRoot(file string) string {
	if path.IsAbs(file) || file == "" || file[0] == '<' {
		return file
	}
	return path.Join(o.Prefix, file)
}
