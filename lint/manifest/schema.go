package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/pdblint/pdblint/lint/phrase"
)

// A Schema checks a document's structure and words each fault for people.
type Schema struct {
	compiler func() *jsonschema.Compiler
	root     func() *jsonschema.Schema
	// compiling guards the compiler, which finds the part of the schema that a fault names.
	compiling sync.Mutex
}

const schemaURL = "pdblint:///schema.json"

// NewSchema takes a JSON Schema that ships with the program, and compiles it on first use.
func NewSchema(text string) *Schema {
	s := &Schema{}
	s.compiler = sync.OnceValue(func() *jsonschema.Compiler {
		compiler := jsonschema.NewCompiler()
		compiler.ExtractAnnotations = true
		if err := compiler.AddResource(schemaURL, strings.NewReader(text)); err != nil {
			panic(err)
		}
		return compiler
	})
	s.root = sync.OnceValue(func() *jsonschema.Schema { return s.part(schemaURL) })
	return s
}

func (s *Schema) part(location string) *jsonschema.Schema {
	s.compiling.Lock()
	defer s.compiling.Unlock()
	return s.compiler().MustCompile(location)
}

// Validate returns what is wrong with root, ordered by path.
func (s *Schema) Validate(root Node) []Fault {
	var failure *jsonschema.ValidationError
	if !errors.As(s.root().Validate(root.plain()), &failure) {
		return nil
	}
	faults := s.explain(root, failure)
	slices.SortFunc(faults, func(a, b Fault) int {
		return cmp.Or(slices.Compare(a.Path, b.Path), strings.Compare(a.Message, b.Message))
	})
	return faults[:min(len(faults), mostFaults)]
}

func (s *Schema) explain(root Node, failure *jsonschema.ValidationError) []Fault {
	if len(failure.Causes) > 0 {
		var faults []Fault
		for _, cause := range failure.Causes {
			faults = append(faults, s.explain(root, cause)...)
		}
		return faults
	}
	path := pointerPath(failure.InstanceLocation)
	node := root.Get(path...)
	slash := strings.LastIndexByte(failure.AbsoluteKeywordLocation, '/')
	rule := s.part(failure.AbsoluteKeywordLocation[:slash])
	message := fmt.Sprintf("%s %s", path, strings.NewReplacer(">=", "at least", "<=", "at most").Replace(failure.Message))
	switch failure.AbsoluteKeywordLocation[slash+1:] {
	case "additionalProperties":
		return unknownFields(path, node, slices.Collect(maps.Keys(rule.Properties)))
	case "type":
		message = wrongType(path, node, describeTypes(rule.Types))
	case "required":
		missing := slices.DeleteFunc(slices.Clone(rule.Required), func(name string) bool { return node.Get(name).Exists() })
		message = fmt.Sprintf("%s needs %s", cmp.Or(path.String(), "the document"), phrase.List(missing))
	case "enum":
		var allowed []string
		for _, value := range rule.Enum {
			if word, ok := value.(string); ok {
				allowed = append(allowed, word)
			}
		}
		message = fmt.Sprintf("%s must be one of %s%s", path, strings.Join(allowed, ", "), phrase.DidYouMean(node.Text(), allowed))
	case "pattern", "minLength", "minItems":
		message = fmt.Sprintf("%s must be %s", path, cmp.Or(rule.Comment, "filled in"))
	}
	return []Fault{{Path: path, Message: strings.TrimSpace(message)}}
}

func unknownFields(path Path, node Node, known []string) []Fault {
	var faults []Fault
	for name := range node.Entries() {
		if !slices.Contains(known, name) && len(faults) < mostFaults {
			faults = append(faults, UnknownField(path.Child(name), known))
		}
	}
	return faults
}

func describeTypes(types []string) string {
	words := map[string]string{
		"integer": "a whole number", "number": Number.String(), "string": String.String(),
		"boolean": Boolean.String(), "array": List.String(), "object": Mapping.String(),
	}
	var described []string
	for _, name := range types {
		if word, ok := words[name]; ok {
			described = append(described, word)
		}
	}
	return strings.Join(described, " or ")
}

func pointerPath(pointer string) Path {
	if unescaped, err := url.PathUnescape(pointer); err == nil {
		pointer = unescaped
	}
	return ParsePointer(pointer)
}

// ParsePointer reads a JSON Pointer such as /spec/replicas.
func ParsePointer(pointer string) Path {
	path := Path(strings.Split(pointer, "/")[1:])
	for i, step := range path {
		path[i] = strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")
	}
	return path
}

// RepeatedKeys finds the keys that a later one overrides, at any depth.
func RepeatedKeys(node Node, path ...string) []Fault {
	var faults []Fault
	for i, item := range node.Items() {
		faults = append(faults, RepeatedKeys(item, Path(path).Index(i)...)...)
	}
	// A merged entry stands above its mapping, and is there to be overridden.
	own := map[string]bool{}
	for i := 0; node.Type() == Mapping && i < len(node.node.Content); i += 2 {
		name, value := node.entry(i)
		key, at := name.node, Path(path).Child(name.node.Value)
		if own[key.Value] {
			faults = append(faults, Fault{Path: at, Message: at.String() + " is set twice", InKey: true})
		}
		own[key.Value] = key.Line >= node.node.Line && key.Column == node.node.Content[len(node.node.Content)-2].Column
		faults = append(faults, RepeatedKeys(value, at...)...)
	}
	return faults[:min(len(faults), mostFaults)]
}
