package report

import (
	"bufio"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// The report is long, so that the encoder writes it in many parts.
func TestJSONHoldsNothingActiveAndDecodesAlike(t *testing.T) {
	var values []string
	for i := range 5000 {
		values = append(values, strings.Repeat("é", i%7)+[]string{"###[x]", "\x1b\x7f\u0085", "\u202e", "\U000e0041", "plain 😀"}[i%5])
	}
	var text strings.Builder
	out := bufio.NewWriter(&text)
	if err := cmp.Or(encode(out, values), out.Flush()); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(text.String()) {
		if strings.Contains(line, "##[") || strings.ContainsFunc(strings.TrimSuffix(line, "\n"), isActive) {
			t.Fatalf("this line is active: %+q", line)
		}
	}
	var decoded []string
	if err := json.Unmarshal([]byte(text.String()), &decoded); err != nil || !slices.Equal(decoded, values) {
		t.Errorf("the values changed (%v)", err)
	}
}
