// Package manifest turns YAML and JSON text into Kubernetes documents whose every field can be
// traced to a line and column.
package manifest

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on input. The API server takes no object above 3 MiB, so each leaves ample room.
const (
	MaxFileSize     = 1 << 30
	MaxDocumentSize = 8 << 20 // of one object: each item of a List counts alone
	MaxDepth        = 200
	// MaxAliasGrowth is how many values a document's aliases may stand for, per byte of its text.
	MaxAliasGrowth = 10
)

// A File is a stream of documents: a file on disk, a pipe, or a renderer's output.
type File struct {
	// Name is what reports call the file.
	Name string
	// Text has \n for every line break.
	Text string
	// Origin is set when the text was rendered from other files.
	Origin Origin
}

// An Origin knows the sources of rendered text.
type Origin interface {
	// Trace moves the location of a field from the rendered text to the line to edit.
	Trace(doc *Document, path Path, rendered Location) Location
	// Directives returns doc's comments as they stand in the sources, given those that rendering kept.
	Directives(doc *Document, kept []Directive) []Directive
}

// Open reads the file at path, which also names it.
func Open(path, name string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Load(name, file)
}

var errTooLarge = fmt.Errorf("the input is larger than the limit of %d MiB", MaxFileSize>>20)

// Load reads UTF-8, or UTF-16 with a byte order mark, as kubectl does.
func Load(name string, r io.Reader) (*File, error) {
	size := int64(64 << 10)
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	if size > MaxFileSize {
		return nil, errTooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(r, MaxFileSize+1)); err != nil {
		return nil, err
	}
	if data.Len() > MaxFileSize {
		return nil, errTooLarge
	}
	// Nothing else holds the bytes, and a copy would double the memory that input takes.
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), unsafe.String(unsafe.SliceData(data.Bytes()), data.Len()))
	if err != nil {
		return nil, err
	}
	return NewFile(name, text), nil
}

// NewFile wraps text that is already decoded.
func NewFile(name, text string) *File {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	// Joining files with cat leaves their byte order marks in the stream.
	text = strings.ReplaceAll(text, "\uFEFF", "")
	return &File{Name: name, Text: text}
}
