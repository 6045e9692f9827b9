package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source"
)

// ignoreAnnotation says, on an object or its pod template, what an ignore comment does.
const ignoreAnnotation = "pdblint/ignore"

// ignores holds every ignore that a run has met, and what each one has hidden in any scope.
type ignores struct {
	settings *config.Config
	registry Registry
	plan     *source.Plan

	lock sync.Mutex
	// written maps the place and text of each annotation and comment to it.
	written map[string]*ignore
	// configured runs parallel to settings.Ignores.
	configured []configuredUse
}

type configuredUse struct {
	used bool
	// inView says that the run has seen an object that the ignore is about.
	inView bool
}

// An ignore is an annotation or a comment.
type ignore struct {
	checks   []string
	location manifest.Location
	object   ObjectName
	scope    string
	used     map[string]bool
}

func newIgnores(settings *config.Config, registry Registry, plan *source.Plan) *ignores {
	return &ignores{settings: settings, registry: registry, plan: plan, written: map[string]*ignore{}, configured: make([]configuredUse, len(settings.Ignores))}
}

// parseIgnore reads "ID[,ID...] reason". A comment may have spaces after its commas.
func parseIgnore(text string) []string {
	var ids []string
	for word := range strings.FieldsSeq(text) {
		for id := range strings.SplitSeq(strings.TrimSuffix(word, ":"), ",") {
			if id != "" {
				ids = append(ids, id)
			}
		}
		if !strings.HasSuffix(word, ",") {
			break
		}
	}
	return ids
}

// scopeIgnores are the ignores as one scope sees them.
type scopeIgnores struct {
	*ignores
	scope *Scope
	// byDoc holds the ignores of each document that has any.
	byDoc *sync.Map
}

// in gathers the ignores of a scope's objects, so that those which hide nothing are known too.
func (all *ignores) in(scope *Scope, objects []*cluster.Object) scopeIgnores {
	local := scopeIgnores{all, scope, &sync.Map{}}
	for _, object := range objects {
		local.of(object)
		for i, configured := range all.settings.Ignores {
			if configured.HasObject() && configured.MatchesObject(object) && local.inPath(configured, object.Document.File().Name) {
				all.lock.Lock()
				all.configured[i].inView = true
				all.lock.Unlock()
			}
		}
	}
	return local
}

func (s scopeIgnores) of(object *cluster.Object) []*ignore {
	doc := object.Document
	if known, ok := s.byDoc.Load(doc); ok {
		return known.([]*ignore)
	}
	var found []*ignore
	add := func(text string, location manifest.Location) {
		s.lock.Lock()
		defer s.lock.Unlock()
		key := location.String() + " " + text
		if s.written[key] == nil {
			s.written[key] = &ignore{checks: parseIgnore(text), location: location, used: map[string]bool{}}
		}
		own := s.written[key]
		// The first scope by name stands for the others, whichever of them gets here first.
		if own.scope == "" || s.scope.Name < own.scope {
			own.scope, own.object = s.scope.Name, ObjectName{object.Kind, object.Namespace, object.Name}
		}
		found = append(found, own)
	}
	for _, directive := range doc.Directives() {
		if text, ok := strings.CutPrefix(directive.Text, "ignore"); ok {
			add(strings.TrimLeft(text, ":="), directive.Location)
		}
	}
	annotated := func(annotations map[string]string, at manifest.Path) {
		if text, ok := annotations[ignoreAnnotation]; ok {
			for line := range strings.Lines(text) {
				add(line, doc.Locate(at.Child(ignoreAnnotation)))
			}
		}
	}
	annotated(object.Annotations, manifest.Path{"metadata", "annotations"})
	annotated(object.PodAnnotations, object.PodAnnotationsAt)
	if found != nil {
		s.byDoc.Store(doc, found)
	}
	return found
}

// hides reports whether the finding is ignored, on its own object or on one that it points at.
func (s scopeIgnores) hides(finding *Finding, report *Report) bool {
	objects := []*cluster.Object{report.Object, report.At.Object}
	for _, related := range report.Related {
		objects = append(objects, related.At.Object)
	}
	id, hidden := finding.Check.ID, false
	for _, object := range objects {
		for _, own := range s.of(object) {
			if slices.Contains(own.checks, id) {
				s.lock.Lock()
				own.used[id], hidden = true, true
				s.lock.Unlock()
			}
		}
		hidden = hidden || ignoredElsewhere(finding.Check, object)
	}
	for i, configured := range s.settings.Ignores {
		if (configured.Checks == nil || slices.Contains(configured.Checks, id)) && configured.MatchesObject(report.Object) &&
			(s.inPath(configured, finding.Location.File) || s.inPath(configured, report.Object.Document.File().Name)) {
			s.lock.Lock()
			s.configured[i].used, hidden = true, true
			s.lock.Unlock()
		}
	}
	return hidden
}

func (all *ignores) inPath(configured config.Ignore, name string) bool {
	return configured.Path == nil || configured.Path.Matches(all.plan.Path(name))
}

// ignoredElsewhere honours the annotations of kube-linter, kube-score and Polaris. An exemption
// from all of a tool's checks covers only those that the tool has.
func ignoredElsewhere(check *Check, object *cluster.Object) bool {
	if len(object.Annotations)+len(object.PodAnnotations) == 0 {
		return false
	}
	for _, alias := range check.Aliases {
		tool, id, _ := strings.Cut(alias, ":")
		annotations, ignored := object.Annotations, false
		switch tool {
		case "kube-linter":
			_, one := annotations["ignore-check.kube-linter.io/"+id]
			_, all := annotations["kube-linter.io/ignore-all"]
			ignored = one || all
		case "kube-score":
			listed := strings.FieldsFunc(annotations["kube-score/ignore"]+","+object.PodAnnotations["kube-score/ignore"], func(r rune) bool { return r == ',' || r <= ' ' })
			ignored = slices.Contains(listed, id)
		case "polaris":
			ignored = strings.EqualFold(annotations["polaris.fairwinds.com/"+id+"-exempt"], "true") || strings.EqualFold(annotations["polaris.fairwinds.com/exempt"], "true")
		}
		if ignored {
			return true
		}
	}
	return false
}
