// Package config reads .pdblint.yaml.
package config

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/phrase"
	"github.com/pdblint/pdblint/lint/source"
)

// FormatVersion is the newest version of the file's format.
const FormatVersion = 1

// SchemaText is the JSON Schema of the file.
//
//go:embed pdblint.schema.json
var SchemaText string

var schema = manifest.NewSchema(SchemaText)

// The settings of a check that are not severities.
const (
	On  = "on"
	Off = "off"
)

// A Config is what .pdblint.yaml says. The zero Config holds the defaults.
type Config struct {
	// File is the file's absolute path.
	File   string
	FailOn string
	// Checks maps a check's id to On, Off or a severity.
	Checks  map[string]string
	Target  cluster.Target
	Kinds   []cluster.Kind
	Exclude []source.Pattern
	Scopes  []source.Declared
	Ignores []Ignore
}

// Dir is the folder that the file's paths are relative to, or "" without a file.
func (c *Config) Dir() string {
	if c.File == "" {
		return ""
	}
	return filepath.Dir(c.File)
}

// Find looks for the file in dir and the folders above it.
func Find(dir string) (string, bool) {
	for {
		for _, name := range []string{".pdblint.yaml", ".pdblint.yml"} {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return filepath.Join(dir, name), true
			}
		}
		if filepath.Dir(dir) == dir {
			return "", false
		}
		dir = filepath.Dir(dir)
	}
}

// Load reads the file at an absolute path. Reports call it name, and it may name the checks in ids.
func Load(path, name string, ids []string) (Config, []manifest.Problem) {
	file, err := manifest.Open(path, name)
	if err != nil {
		return Config{}, []manifest.Problem{{Location: manifest.Location{File: name}, Message: "the configuration cannot be read: " + cause(err)}}
	}
	documents, problems := manifest.Parse(file)
	if len(documents) > 1 {
		problems = append(problems, documents[1].Problem(manifest.Fault{Message: "the configuration must be one YAML document", InKey: true}))
	}
	if len(problems) > 0 || len(documents) == 0 {
		return Config{File: path}, problems
	}
	in := &reading{Config: Config{File: path}, doc: documents[0], root: documents[0].Root(), ids: ids}
	in.read()
	for _, fault := range in.faults {
		problem := in.doc.Problem(fault)
		if source.Resolve(path, ".") != path {
			problem.Location.Snippet = manifest.Snippet{} // A link may lead to any file.
		}
		problems = append(problems, problem)
	}
	slices.SortStableFunc(problems, func(a, b manifest.Problem) int { return a.Location.Line - b.Location.Line })
	return in.Config, problems
}

func cause(err error) string {
	if inner := errors.Unwrap(err); inner != nil {
		return inner.Error()
	}
	return err.Error()
}

type reading struct {
	Config
	doc     *manifest.Document
	root    manifest.Node
	ids     []string
	decoder manifest.Decoder
	faults  []manifest.Fault
}

func (in *reading) fault(path manifest.Path, format string, args ...any) {
	in.faults = append(in.faults, manifest.Fault{Path: path, Message: fmt.Sprintf(format, args...)})
}

func (in *reading) decode(into any, path ...string) {
	in.faults = append(in.faults, in.decoder.Decode(in.root, path, into)...)
}

func (in *reading) read() {
	if version, _ := in.root.Get("version").Int(); version > FormatVersion {
		in.fault(manifest.Path{"version"}, "this pdblint reads version %d of the configuration; upgrade pdblint", FormatVersion)
		return
	}
	if in.faults = slices.Concat(schema.Validate(in.root), manifest.RepeatedKeys(in.root)); len(in.faults) > 0 {
		return
	}
	in.FailOn = in.root.Get("failOn").Text()
	in.decode(&in.Kinds, "kinds")
	in.checks()
	in.target()
	in.scopes()
	for i := range in.root.Get("exclude").Items() {
		in.Exclude = append(in.Exclude, in.pattern(manifest.Path{"exclude"}.Index(i)))
	}
	for i := range in.root.Get("ignore").Items() {
		in.Ignores = append(in.Ignores, in.ignore(manifest.Path{"ignore"}.Index(i)))
	}
}

func (in *reading) checks() {
	in.Checks = map[string]string{}
	for id, setting := range in.root.Get("checks").Entries() {
		if !slices.Contains(in.ids, id) {
			in.faults = append(in.faults, manifest.Fault{Path: manifest.Path{"checks", id}, Message: UnknownCheck(id, in.ids), InKey: true})
		}
		// YAML reads a bare on or off as a boolean.
		switch on, isBoolean := setting.Bool(); {
		case !isBoolean:
			in.Checks[id] = setting.Text()
		case on:
			in.Checks[id] = On
		default:
			in.Checks[id] = Off
		}
	}
}

// UnknownCheck words the mistake of naming a check that is not among ids.
func UnknownCheck(id string, ids []string) string {
	return "no check is called " + id + phrase.DidYouMean(id, ids)
}

func (in *reading) target() {
	stated := in.root.Get("cluster")
	// The text is used, since 1.30 without quotes is the number 1.3.
	if version := stated.Get("kubernetesVersion"); version.Exists() {
		var err error
		if in.Target.Version, err = cluster.ParseVersion(version.Text()); err != nil {
			in.fault(manifest.Path{"cluster", "kubernetesVersion"}, "%v", err)
		}
	}
	in.Target.Platform, _ = cluster.FindPlatform(stated.Get("platform").Text())
	in.decode(&in.Target.Namespace, "cluster", "namespace")
	in.decode(&in.Target.Nodes, "cluster", "nodes")
	in.decode(&in.Target.Zones, "cluster", "zones")
	in.decode(&in.Target.Quorums, "cluster", "quorums")
}

func (in *reading) scopes() {
	var stated []struct {
		Name        string   `json:"name"`
		Paths       []string `json:"paths"`
		Chart       string   `json:"chart"`
		Release     string   `json:"release"`
		Namespace   string   `json:"namespace"`
		Values      []string `json:"values"`
		Set         []string `json:"set"`
		APIVersions []string `json:"apiVersions"`
	}
	in.decode(&stated, "scopes")
	for i, each := range stated {
		at := manifest.Path{"scopes"}.Index(i)
		scope := source.Declared{Name: each.Name, Release: each.Release, Namespace: each.Namespace, Helm: source.Helm{Set: each.Set, APIVersions: each.APIVersions}}
		for j := range each.Paths {
			scope.Paths = append(scope.Paths, in.existing(at.Child("paths").Index(j)))
		}
		for j := range each.Values {
			scope.Helm.Values = append(scope.Helm.Values, in.existing(at.Child("values").Index(j)))
		}
		switch {
		case each.Chart != "":
			scope.Chart = in.existing(at.Child("chart"))
		case len(each.Paths) == 0:
			in.fault(at, "%s needs paths or a chart", at)
		case len(each.Values)+len(each.Set)+len(each.APIVersions)+len(each.Release) > 0:
			in.fault(at, "%s has Helm settings but no chart", at)
		}
		in.Scopes = append(in.Scopes, scope)
	}
}

// existing resolves the path that a field holds.
func (in *reading) existing(at manifest.Path) string {
	text := in.root.Get(at...).Text()
	path := source.Resolve(in.Dir(), filepath.FromSlash(text))
	if _, err := os.Stat(path); err != nil {
		in.fault(at, "%s: %s", text, cause(err))
	}
	return path
}

func (in *reading) pattern(at manifest.Path) source.Pattern {
	pattern, err := source.NewPattern(in.Dir(), in.root.Get(at...).Text())
	if err != nil {
		in.fault(at, "%v", err)
	}
	return pattern
}
