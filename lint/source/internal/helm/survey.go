package helm

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// A survey looks a chart over for what would lead helm astray.
type survey struct {
	tree *tree.Tree
	seen map[string]bool
	// escape is a link out of the tree, which helm would follow.
	escape string
	// mayFetch says that a values schema may refer to a URL, which helm would download.
	mayFetch bool
}

func (s *survey) folder(dir string) {
	if s.seen[dir] {
		return
	}
	s.seen[dir] = true
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		switch {
		case entry == nil: // What cannot be read is left for helm to say.
		case entry.Name() == ".git":
			return fs.SkipDir
		case entry.Type()&fs.ModeSymlink != 0 && s.tree.Escapes(path):
			s.escape = path
		case entry.Name() == "values.schema.json":
			source := s.tree.Source(path)
			s.mayFetch = s.mayFetch || source != nil && refersElsewhere(source.Text)
		case strings.HasSuffix(path, ".tgz"):
			s.mayFetch = true
		case entry.Type()&fs.ModeSymlink != 0:
			s.folder(tree.Real(path))
		}
		return nil
	})
}

// refersElsewhere reports whether a schema needs more than itself and a standard meta-schema.
func refersElsewhere(schema string) bool {
	metaSchema := regexp.MustCompile(`^https?://json-schema\.org/(draft[-/][\d-]+/)?schema#?$`)
	for _, match := range regexp.MustCompile(`"(\$ref|\$dynamicRef|\$recursiveRef|\$schema)"\s*:\s*"([^"]*)"`).FindAllStringSubmatch(schema, -1) {
		standard := match[1] == "$schema" && metaSchema.MatchString(match[2])
		if !strings.HasPrefix(match[2], "#") && !standard {
			return true
		}
	}
	return strings.Contains(schema, `\u`) // An escape could spell $ref.
}
