package manifest

import (
	"strings"
	"unicode/utf8"
)

type syntax uint8

const (
	yamlDocument syntax = iota
	yamlItem            // one "- ..." item of a List
	jsonValue
)

// A piece is a stretch of a file that parses alone.
type piece struct {
	file *File
	text string
	// line and column are where text starts in the file.
	line, column int
	syntax       syntax
	// plain says that peek has passed the text, so it has no directive for the parser and no rare line break.
	plain bool
	// starts is set for a piece that holds many objects, so that finding one does not pass over all before it.
	starts *[]int
}

func wholeFile(file *File) piece { return piece{file: file, text: file.Text, line: 1, column: 1} }

// skip returns the piece without its first n bytes.
func (p piece) skip(n int) piece {
	passed := p.text[:n]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		p.line += strings.Count(passed, "\n")
		p.column, passed = 1, passed[last+1:]
	}
	p.column += utf8.RuneCountInString(passed)
	p.text = p.text[n:]
	return p
}

// take returns the piece's first n bytes.
func (p piece) take(n int, as syntax) piece {
	p.text, p.syntax = p.text[:n], as
	return p
}

// cut divides the piece at ascending offsets.
func (p piece) cut(offsets []int, as syntax) []piece {
	pieces := make([]piece, 0, len(offsets)+1)
	start := 0
	for _, offset := range offsets {
		pieces = append(pieces, p.take(offset-start, as))
		p, start = p.skip(offset-start), offset
	}
	return append(pieces, p.take(len(p.text), as))
}

// A point is a parser's position inside a piece: a line and column from 1, or on line 0 a byte offset.
type point struct{ line, column int32 }

// rareBreaks end a line for the YAML parser, but not for editors.
var rareBreaks = []string{"\u0085", "\u2028", "\u2029"}

func hasRareBreak(text string) bool {
	for _, rare := range rareBreaks {
		if strings.Contains(text, rare) {
			return true
		}
	}
	return false
}

// offset finds a point in the piece's text.
func (p piece) offset(at point) int {
	if at.line == 0 {
		return int(at.column)
	}
	offset := 0
	if p.starts != nil {
		offset = (*p.starts)[min(int(at.line), len(*p.starts))-1]
	} else {
		rare := !p.plain && hasRareBreak(p.text)
		for line := int32(1); line < at.line; line++ {
			offset = p.nextLine(offset, rare)
		}
	}
	for column := int32(1); column < at.column && offset < len(p.text); column++ {
		_, size := utf8.DecodeRuneInString(p.text[offset:])
		offset += size
	}
	return offset
}

// nextLine is where the parser's next line starts.
func (p piece) nextLine(offset int, rare bool) int {
	text := lineAt(p.text, offset)
	if rare && hasRareBreak(text) {
		text = text[:strings.IndexAny(text, strings.Join(rareBreaks, ""))]
	}
	_, size := utf8.DecodeRuneInString(p.text[offset+len(text):])
	return offset + len(text) + size
}

// indexed returns the piece with the start of each line at hand.
func (p piece) indexed() piece {
	if p.starts == nil && p.syntax != jsonValue {
		starts := []int{0}
		for offset := 0; offset < len(p.text); starts = append(starts, offset) {
			offset = p.nextLine(offset, true)
		}
		p.starts = &starts
	}
	return p
}

// lineAt returns the text from offset to the end of its line.
func lineAt(text string, offset int) string {
	text = text[offset:]
	if end := strings.IndexByte(text, '\n'); end >= 0 { //nolint:modernize // It runs for every line of input, and Cut is slower.
		return text[:end]
	}
	return text
}

// longestSnippet keeps a long value from filling the screen.
const longestSnippet = 160

// locate marks text[start:end], and shows it after text[shown:start].
func (p piece) locate(shown, start, end int) Location {
	at := p.skip(start)
	marked := p.text[start:end]
	location := Location{File: p.file.Name, Line: at.line, Column: at.column}
	location.EndColumn = at.column + max(1, utf8.RuneCountInString(marked))

	lineStart := strings.LastIndexByte(p.text[:shown], '\n') + 1
	lead := p.text[lineStart:shown]
	if strings.Trim(lead, " \t-") != "" || len(lead) > longestSnippet {
		lead = "… "
	} else if lineStart == 0 && p.column > 1 {
		lead = "… " + lead
	}
	location.Snippet = Snippet{Before: lead + shorten(p.text[shown:start]), Marked: shorten(marked)}
	if strings.HasPrefix(p.text[end:], ":") {
		location.Snippet.After = ":"
	}
	return location
}

// position is the location of an offset, with no snippet: broken text has no fields to tell apart.
func (p piece) position(offset int) Location {
	at := p.skip(offset)
	return Location{File: p.file.Name, Line: at.line, Column: at.column, EndColumn: at.column + 1}
}

func shorten(text string) string {
	if len(text) <= longestSnippet {
		return text
	}
	return strings.ToValidUTF8(text[:longestSnippet], "") + "…"
}

// LocateText marks file.Text[start:end], and shows it after file.Text[shown:start] of the same line.
func (f *File) LocateText(shown, start, end int) Location {
	return wholeFile(f).locate(shown, start, end)
}
