package manifest

import "strings"

// A glance is what a YAML document's unindented lines say for certain, without parsing it.
type glance struct {
	apiVersion, kind string
	// block is a key of interest, and blockStart and blockEnd bound the lines below it.
	block                string
	blockStart, blockEnd int
}

// peek succeeds only where a parse could not give another kind: every unindented line is a plain
// key, a list item or a comment, and apiVersion and kind each stand once, with a plain word.
func peek(text, block string) (glance, bool) {
	seen := glance{block: block}
	var key string
	for offset := contentStart(text); offset < len(text); {
		line := lineAt(text, offset)
		start, next := offset, min(offset+len(line)+1, len(text))
		offset = next
		if line == "" || line[0] == '#' {
			continue
		}
		if line[0] == ' ' || startsItem(line) {
			if (key == "" || key == "kind" || key == "apiVersion") && !isBlank(line) {
				return glance{}, false
			}
			continue
		}
		if key == block {
			seen.blockEnd = start
		}
		name, value, ok := strings.Cut(line, ":")
		key = unquote(name)
		if !ok || !isWord(key) || value != "" && value[0] != ' ' || !seen.note(key, value, next, len(text)) {
			return glance{}, false
		}
	}
	return seen, seen.kind != "" && seen.apiVersion != "" && !hasRareBreak(text)
}

// note records one unindented key, and fails where it repeats or is not plain.
func (g *glance) note(key, value string, next, end int) bool {
	var word *string
	switch key {
	case "kind":
		word = &g.kind
	case "apiVersion":
		word = &g.apiVersion
	case g.block:
		first := g.blockEnd == 0
		g.blockStart, g.blockEnd = next, end
		return first && isBlank(value)
	default:
		return true
	}
	value, _, _ = strings.Cut(value, " #")
	first := *word == ""
	*word = unquote(strings.Trim(value, " "))
	return first && isWord(*word)
}

func unquote(text string) string {
	if last := len(text) - 1; last > 0 && (text[0] == '"' || text[0] == '\'') && text[last] == text[0] {
		return text[1:last]
	}
	return text
}

func isWord(text string) bool {
	for i := range len(text) {
		c := text[i]
		letter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		if !letter && (i == 0 || (c < '0' || c > '9') && !strings.ContainsRune("./-_", rune(c))) {
			return false
		}
	}
	return text != ""
}

// WithoutSpecs returns a YAML stream in which each document that is certain to be of a kind has an empty spec.
func WithoutSpecs(text, kind string) string {
	var kept strings.Builder
	for _, document := range (piece{text: text}).cut(documentStarts(text), yamlDocument) {
		if seen, ok := peek(document.text, "spec"); ok && seen.kind == kind && seen.blockStart < seen.blockEnd {
			document.text = document.text[:seen.blockStart] + "  {}\n" + document.text[seen.blockEnd:]
		}
		kept.WriteString(document.text)
	}
	return kept.String()
}
