package source

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Pattern matches paths as a line of .gitignore does: without a slash it matches a name at any
// depth, ** crosses folders, and a folder's pattern takes in all below it.
type Pattern struct {
	dir  string
	glob string
}

// NewPattern reads a pattern that is relative to dir.
func NewPattern(dir, text string) (Pattern, error) {
	glob := strings.TrimSuffix(filepath.ToSlash(text), "/")
	if relative, err := filepath.Rel(dir, text); err == nil && filepath.IsAbs(text) && !strings.HasPrefix(relative, "..") {
		glob = "/" + filepath.ToSlash(relative)
	}
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
	if !doublestar.ValidatePattern(glob) {
		return Pattern{}, fmt.Errorf("%q is not a valid pattern", text)
	}
	return Pattern{dir, glob}, nil
}

// Matches reports whether the pattern takes in an absolute path.
func (p Pattern) Matches(path string) bool {
	relative, err := filepath.Rel(p.dir, path)
	relative = filepath.ToSlash(relative)
	return err == nil && (doublestar.MatchUnvalidated(p.glob, relative) || doublestar.MatchUnvalidated(p.glob+"/**", relative))
}
