package manifest

import (
	"encoding/binary"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/pdblint/pdblint/lint/phrase"
)

// A Decoder fills structs with json tags, Kubernetes' own among them, straight from nodes: a round
// trip through JSON would cost more than the parse. The zero Decoder reads every field.
type Decoder struct {
	// Only lists, for a struct type, the fields worth reading and keeping.
	Only map[reflect.Type][]string

	// Shared lists the map types whose values repeat from object to object. Equal ones are decoded
	// once, so the caller must not change them.
	Shared []reflect.Type

	// Strict refuses what the API server would: an unknown field, and {} and [] for each other.
	Strict bool

	layouts sync.Map // reflect.Type to layout
	shared  recent[reflect.Value]
}

// A layout maps the lower-case name of each field of a struct to the field.
type layout map[string]structField

type structField struct {
	name  string
	index []int
}

func (l layout) names() []string {
	var names []string
	for key, field := range l {
		if key == field.name {
			names = append(names, key)
		}
	}
	return names
}

// mostFaults bounds the faults that one document reports.
const mostFaults = 10

// Decode fills into from the value at path. A wrongly typed field is a fault and stays empty.
func (d *Decoder) Decode(root Node, path Path, into any) []Fault {
	run := decodings.Get().(*decoding)
	defer decodings.Put(run)
	*run = decoding{decoder: d, path: append(run.path[:0], path...)}
	run.value(root.Get(path...), reflect.ValueOf(into).Elem())
	return run.faults
}

func (d *Decoder) layout(structType reflect.Type) layout {
	if known, ok := d.layouts.Load(structType); ok {
		return known.(layout)
	}
	fields := layout{}
	only, limited := d.Only[structType]
	for i := range structType.NumField() {
		field := structType.Field(i)
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" && field.Anonymous {
			for key, inner := range d.layout(field.Type) {
				fields[key] = structField{inner.name, append([]int{i}, inner.index...)}
			}
		} else if name != "" && name != "-" && (!limited || slices.Contains(only, name)) {
			fields[name] = structField{name, field.Index}
			fields[strings.ToLower(name)] = fields[name]
		}
	}
	d.layouts.Store(structType, fields)
	return fields
}

type decoding struct {
	decoder *Decoder
	path    Path
	faults  []Fault
}

// decodings spares each call a path of its own.
var decodings = sync.Pool{New: func() any { return new(decoding) }}

// value reports whether node had the type that into needs.
func (d *decoding) value(node Node, into reflect.Value) bool {
	if !node.Exists() {
		return true
	}
	switch into.Kind() {
	case reflect.Pointer:
		target := reflect.New(into.Type().Elem())
		if !d.value(node, target.Elem()) {
			return false
		}
		into.Set(target)
		return true
	case reflect.String:
		into.SetString(node.Text())
		return d.expect(node, String)
	case reflect.Bool:
		value, _ := node.Bool()
		into.SetBool(value)
		return d.expect(node, Boolean)
	case reflect.Int, reflect.Int32, reflect.Int64:
		value, ok := node.Int()
		if !ok || into.OverflowInt(value) {
			return d.fault(node, "a whole number")
		}
		into.SetInt(value)
		return true
	case reflect.Slice:
		return d.list(node, into)
	case reflect.Map:
		if i := slices.Index(d.decoder.Shared, into.Type()); i >= 0 {
			return d.sharedMapping(node, into, i)
		}
		return d.mapping(node, into)
	default:
		return d.structure(node, into)
	}
}

func (d *decoding) child(step string, node Node, into reflect.Value) {
	d.path = append(d.path, step)
	into.SetZero()
	d.value(node, into)
	d.path = d.path[:len(d.path)-1]
}

// entries yields a mapping's entries, and takes back the faults of one that a later one overrides.
func (d *decoding) entries(node Node) iter.Seq2[string, Node] {
	return func(yield func(string, Node) bool) {
		var last map[string]Node
		for name, entry := range node.Entries() {
			before := len(d.faults)
			if !yield(name, entry) {
				return
			}
			if len(d.faults) == before {
				continue
			}
			if last == nil {
				last = maps.Collect(node.Entries())
			}
			if last[name] != entry {
				d.faults = d.faults[:before]
			}
		}
	}
}

func (d *decoding) list(node Node, into reflect.Value) bool {
	if !d.expect(node, List) {
		return false
	}
	into.Grow(node.Len())
	into.SetLen(node.Len())
	for i, item := range node.Items() {
		d.child(strconv.Itoa(i), item, into.Index(i))
	}
	return true
}

func (d *decoding) mapping(node Node, into reflect.Value) bool {
	if !d.expect(node, Mapping) {
		return false
	}
	into.Set(reflect.MakeMapWithSize(into.Type(), node.Len()))
	key, value := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
	for name, entry := range d.entries(node) {
		key.SetString(name)
		d.child(name, entry, value)
		into.SetMapIndex(key, value)
	}
	return true
}

// sharedMapping fills a map of the nth shared type.
func (d *decoding) sharedMapping(node Node, into reflect.Value, nth int) bool {
	entries := append(make([]byte, 0, 512), byte(nth), byte(node.Type()))
	for name, entry := range node.Entries() {
		entries = appendText(append(appendText(entries, name), byte(entry.Type())), entry.Text())
	}
	key := string(entries)
	if known, ok := d.decoder.shared.get(key); ok {
		into.Set(known)
		return true
	}
	ok := d.mapping(node, into)
	if node.Type() == Mapping && len(d.faults) == 0 {
		d.decoder.shared.put(key, reflect.ValueOf(into.Interface()))
	}
	return ok
}

// appendText writes text so that its end is known.
func appendText(to []byte, text string) []byte {
	return append(binary.AppendUvarint(to, uint64(len(text))), text...)
}

func (d *decoding) structure(node Node, into reflect.Value) bool {
	switch special := into.Addr().Interface().(type) {
	case *resource.Quantity:
		return d.quantity(node, special)
	case *intstr.IntOrString:
		return d.intOrString(node, special)
	case *metav1.Time:
		return d.time(node, special)
	case *metav1.FieldsV1:
		return true // It holds any JSON.
	}
	if !d.expect(node, Mapping) {
		return false
	}
	fields := d.decoder.layout(into.Type())
	for name, entry := range d.entries(node) {
		field, ok := fields[name]
		if !ok && name != "" && name[0] < 'a' {
			field, ok = fields[strings.ToLower(name)]
		}
		switch {
		case ok && field.name == name:
			d.child(name, entry, into.FieldByIndex(field.index))
		case (ok || d.decoder.Strict) && len(d.faults) < mostFaults:
			d.report(UnknownField(d.path.Child(name), fields.names()))
		}
	}
	return true
}

// expect, unless strict, lets {} and [] stand for each other: charts mix them up, and either one means nothing.
func (d *decoding) expect(node Node, wanted Type) bool {
	actual := node.Type()
	return actual == wanted || !d.decoder.Strict && actual >= List && wanted >= List && node.Len() == 0 || d.fault(node, wanted.String())
}

func (d *decoding) fault(node Node, wanted string) bool {
	d.report(Fault{Path: slices.Clone(d.path), Message: wrongType(d.path, node, wanted)})
	return false
}

func (d *decoding) report(fault Fault) {
	if len(d.faults) < mostFaults {
		d.faults = append(d.faults, fault)
	}
}

// UnknownField is the fault of a key that is none of the known ones.
func UnknownField(path Path, known []string) Fault {
	return Fault{Path: path, Message: "unknown field " + path.String() + phrase.DidYouMean(path[len(path)-1], known), InKey: true}
}

func wrongType(path Path, node Node, wanted string) string {
	message := fmt.Sprintf("%s must be %s", path, wanted)
	switch actual := node.Type(); {
	case actual == String && strings.HasPrefix(node.Text(), "$"):
		return message + ", but is a variable that has not been substituted"
	case actual == String && strings.Contains(wanted, "such as"), actual == Number && strings.HasPrefix(wanted, "a whole"):
		return message
	case wanted == String.String() && actual < String && actual != Null:
		return fmt.Sprintf("%s, but YAML reads it as %s: put it in quotes", message, actual)
	default:
		return fmt.Sprintf("%s, not %s", message, actual)
	}
}
