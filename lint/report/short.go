package report

import (
	"bufio"

	"github.com/pdblint/pdblint/lint"
)

// writeShort gives each finding one line, in the form that editors and compilers share.
func writeShort(out *bufio.Writer, result *lint.Result, options Options) error {
	s := screen{out, options}
	for i := range result.Findings {
		finding := &result.Findings[i]
		suffix := provenance(finding.Location)
		if scopes := scopesOf(finding, result); scopes != "" {
			suffix += " (in " + scopes + ")"
		}
		s.line(Inert(finding.Location.String()+": "), s.paint(styles[finding.Severity], finding.Severity.String()+"["+finding.Check.ID+"]"), ": ", Inert(finding.Message+suffix))
	}
	s.line(Summary(result))
	return nil
}
