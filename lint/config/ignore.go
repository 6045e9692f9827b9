package config

import (
	"path"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source"
)

// An Ignore hides the findings that meet all of its parts.
type Ignore struct {
	// Checks is empty for any check.
	Checks []string
	// Path is nil for any file.
	Path     *source.Pattern
	Location manifest.Location
	// Subject is the object and the path as they are written.
	Subject string

	// object holds patterns for a kind, a namespace and a name, or nothing for any object.
	object []string
}

// HasObject reports whether the ignore names an object.
func (i Ignore) HasObject() bool { return i.object != nil }

// MatchesObject reports whether the ignore takes in an object.
func (i Ignore) MatchesObject(object *cluster.Object) bool {
	return i.object == nil || slices.EqualFunc(i.object, []string{strings.ToLower(object.Kind), object.Namespace, object.Name}, func(pattern, text string) bool {
		matches, _ := path.Match(pattern, text)
		return matches
	})
}

func (in *reading) ignore(at manifest.Path) Ignore {
	stated := in.root.Get(at...)
	ignore := Ignore{Location: in.doc.Locate(at), Subject: stated.Get("object").Text() + " " + stated.Get("path").Text()}
	check := func(at manifest.Path) {
		id := in.root.Get(at...).Text()
		if ignore.Checks = append(ignore.Checks, id); !slices.Contains(in.ids, id) {
			in.fault(at, "%s", UnknownCheck(id, in.ids))
		}
	}
	if stated.Get("check").Type() == manifest.String {
		check(at.Child("check"))
	}
	for i := range stated.Get("check").Items() {
		check(at.Child("check").Index(i))
	}
	if stated.Get("path").Exists() {
		ignore.Path = new(in.pattern(at.Child("path")))
	}
	if object := stated.Get("object").Text(); object != "" {
		if _, err := path.Match(object, ""); err != nil {
			in.fault(at.Child("object"), "%q is not a valid pattern", object)
		}
		// A space after the kind, as findings print it, is as good as a slash.
		if ignore.object = strings.Split(strings.Replace(object, " ", "/", 1), "/"); len(ignore.object) == 2 {
			ignore.object = slices.Insert(ignore.object, 1, "*")
		}
		ignore.object[0] = strings.ToLower(ignore.object[0])
	}
	if ignore.Checks == nil && ignore.Path == nil && ignore.object == nil {
		in.fault(at, "%s needs a check, an object or a path", at)
	}
	return ignore
}
