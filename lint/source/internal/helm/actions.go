package helm

import (
	"slices"
	"strings"
)

// emitted fills the place of an action that prints, in a template's masked text.
const emitted = "\x01"

// An arm is one branch of an if, with, range or define.
type arm struct {
	block, branch int
	// dot is the path in the values that "." stands for here, if it is known.
	dot []string
	// elsewhere says that the text is a define's, and so does not print where it stands.
	elsewhere bool
}

// A scope is the arms that a stretch of a template is in, outermost first, from offset start on.
type scope struct {
	start int
	arms  []arm
}

// mask blanks out each action that prints nothing and fills each other one, keeping every offset.
func mask(text string) (masked string, scopes []scope) {
	out := []byte(strings.ReplaceAll(text, emitted, "?"))
	scopes = []scope{{}}
	for offset := 0; ; {
		open := strings.Index(text[offset:], "{{")
		if open < 0 {
			return string(out), scopes
		}
		start := offset + open
		offset = actionEnd(text, start)
		action := inside(text[start:offset])
		arms, prints := enter(scopes[len(scopes)-1].arms, action, start)
		scopes = append(scopes, scope{offset, arms})
		for i := start; i < offset; i++ {
			if out[i] == '\n' {
				prints = false // Its further lines add nothing.
			} else if out[i] = ' '; prints {
				out[i] = emitted[0]
			}
		}
	}
}

func actionEnd(text string, start int) int {
	closer := "}}"
	from := start + 2
	if strings.HasPrefix(strings.TrimLeft(text[from:], "- \n"), "/*") {
		if end := strings.Index(text[from:], "*/"); end >= 0 {
			from += end
		}
	}
	if end := strings.Index(text[from:], closer); end >= 0 {
		return from + end + len(closer)
	}
	return len(text)
}

// inside strips an action's braces and trim marks.
func inside(action string) string {
	return strings.Trim(strings.TrimSuffix(strings.TrimPrefix(action, "{{"), "}}"), "- \t\n")
}

// enter returns the arms after an action, and whether it prints.
func enter(arms []arm, action string, offset int) (after []arm, prints bool) {
	words := strings.Fields(action)
	if len(words) == 0 || strings.HasPrefix(action, "/*") || len(words) > 1 && (words[1] == ":=" || words[1] == "=") {
		return arms, false
	}
	last := len(arms) - 1
	switch keyword, _, _ := strings.Cut(words[0], "("); keyword {
	case "if", "with", "range", "define", "block":
		opened := arm{block: offset, dot: dotOf(arms), elsewhere: keyword == "define" || last >= 0 && arms[last].elsewhere}
		if keyword != "if" {
			opened.dot = nil
		}
		if keyword == "with" && len(words) == 2 {
			opened.dot = resolve(words[1], dotOf(arms))
		}
		return append(slices.Clip(arms), opened), false
	case "else":
		if last < 0 {
			return arms, false
		}
		next := arms[last]
		if next.branch, next.dot = next.branch+1, dotOf(arms[:last]); len(words) > 1 && words[1] == "with" {
			next.dot = nil
		}
		return append(slices.Clip(arms[:last]), next), false
	case "end":
		return arms[:max(0, last)], false
	default:
		return arms, keyword != "fail"
	}
}

// root is what "." stands for outside any block. The values are below it.
var root = []string{"$"}

func dotOf(arms []arm) []string {
	if len(arms) == 0 {
		return root
	}
	return arms[len(arms)-1].dot
}

// resolve turns a word such as .Values.pdb, $.Values.pdb or .minAvailable into a path from the root.
func resolve(word string, dot []string) []string {
	if rest, ok := strings.CutPrefix(word, "$."); ok {
		word, dot = "."+rest, root
	}
	if !strings.HasPrefix(word, ".") || dot == nil {
		return nil
	}
	return slices.Concat(dot, strings.FieldsFunc(word, func(r rune) bool { return r == '.' }))
}

// valuesRead lists the paths in the values that some template text reads.
func valuesRead(text string, dot []string) [][]string {
	var paths [][]string
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n(){}|\"", r) }) {
		if path := resolve(word, dot); len(path) > 2 && path[1] == "Values" {
			paths = append(paths, path[2:])
		}
	}
	return paths
}

// excludes reports whether two stretches are in different branches of one block.
func excludes(a, b []arm) bool {
	for i := range min(len(a), len(b)) {
		if a[i].block != b[i].block {
			return false
		}
		if a[i].branch != b[i].branch {
			return true
		}
	}
	return false
}

// implies reports whether b prints whenever a does.
func implies(a, b []arm) bool {
	return len(b) <= len(a) && slices.EqualFunc(a[:len(b)], b, func(x, y arm) bool { return x.block == y.block && x.branch == y.branch })
}
