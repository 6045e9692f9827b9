package source

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

const plainFiles = "plain files"

// Alternatives divides loose files into scopes. They are all one, unless two define the same
// object: those are alternatives, split by folder and then by file, and each meets the files that
// are common to all. defines gives what a file defines.
func Alternatives[ID comparable](files []*Unit, defines func(*Unit) []ID) []Scope {
	if len(files) == 0 {
		return nil
	}
	if len(files) == 1 {
		return []Scope{{Name: plainFiles, Units: files}}
	}
	numbers := map[ID]int{}
	top := &branch{}
	for _, file := range files {
		leaf := top.descend(strings.Split(file.Name, "/"))
		leaf.file = file
		for _, id := range defines(file) {
			if _, ok := numbers[id]; !ok {
				numbers[id] = len(numbers)
			}
			leaf.objects = append(leaf.objects, numbers[id])
		}
	}
	var scopes []Scope
	variants := top.variants()
	for _, each := range variants {
		name := plainFiles
		if len(variants) > 1 {
			name = each.name
		}
		scopes = append(scopes, Scope{Name: name, Units: each.files})
	}
	return scopes
}

// A branch is a folder or a file.
type branch struct {
	path     string
	file     *Unit
	children []*branch
	byName   map[string]*branch
	// objects are all that is defined in or below it.
	objects []int
}

func (b *branch) descend(steps []string) *branch {
	for i, step := range steps {
		if b.byName[step] == nil {
			if b.byName == nil {
				b.byName = map[string]*branch{}
			}
			b.byName[step] = &branch{path: strings.Join(steps[:i+1], "/")}
			b.children = append(b.children, b.byName[step])
		}
		b = b.byName[step]
	}
	return b
}

// A variant is one set of files that agree with each other.
type variant struct {
	name string
	// label is what sets it apart from its alternatives, such as "prod".
	label string
	files []*Unit
}

func (b *branch) variants() []variant {
	if b.file != nil {
		return []variant{{name: b.path, files: []*Unit{b.file}}}
	}
	own := map[*branch][]variant{}
	for _, child := range b.children {
		own[child] = child.variants()
		b.objects = append(b.objects, child.objects...)
	}
	var choices [][]variant
	for _, rivals := range rivalries(b.children) {
		choices = append(choices, choose(rivals, own))
	}
	variants := combine(choices)
	if len(variants) == 1 {
		variants[0].name = b.path
	}
	return variants
}

// rivalries groups the branches that are linked by defining the same objects.
func rivalries(branches []*branch) [][]*branch {
	leader := make([]int, len(branches))
	find := func(i int) int {
		for leader[i] != i {
			leader[i] = leader[leader[i]]
			i = leader[i]
		}
		return i
	}
	definedBy := map[int]int{}
	for i, each := range branches {
		leader[i] = i
		for _, object := range each.objects {
			if other, taken := definedBy[object]; taken {
				a, b := find(i), find(other)
				leader[max(a, b)] = min(a, b)
			}
			definedBy[object] = i
		}
	}
	groups := make([][]*branch, len(branches))
	for i, each := range branches {
		groups[find(i)] = append(groups[find(i)], each)
	}
	return slices.DeleteFunc(groups, func(group []*branch) bool { return len(group) == 0 })
}

// choose lists the alternatives among rivals. Each folder is one. Files that do not clash with each
// other share one, as deployment.yaml and pdb.yaml do beside an all-in-one.yaml.
func choose(rivals []*branch, own map[*branch][]variant) []variant {
	if len(rivals) == 1 {
		return own[rivals[0]]
	}
	var found []variant
	// free is, for each object, the first of the files' variants that lacks it.
	var fileVariants []int
	free := map[int]int{}
	for _, rival := range rivals {
		if rival.file == nil {
			found = append(found, own[rival]...)
			continue
		}
		slot := 0
		for _, object := range rival.objects {
			slot = max(slot, free[object])
		}
		for _, object := range rival.objects {
			free[object] = slot + 1
		}
		if slot == len(fileVariants) {
			fileVariants, found = append(fileVariants, len(found)), append(found, variant{name: rival.path})
		}
		found[fileVariants[slot]].files = append(found[fileVariants[slot]].files, rival.file)
	}
	label(found)
	return found
}

// label gives each variant the words of its name that not all the others have.
func label(variants []variant) {
	words := make([][]string, len(variants))
	users := map[string]int{}
	for i, each := range variants {
		words[i] = slices.Compact(slices.Sorted(slices.Values(strings.FieldsFunc(each.name, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}))))
		for _, word := range words[i] {
			users[word]++
		}
	}
	for i := range variants {
		variants[i].label = strings.Join(slices.DeleteFunc(words[i], func(word string) bool {
			return users[word] == len(variants) || word == "yaml" || word == "yml" || word == "json"
		}), " ")
	}
}

// combine joins independent choices without trying every mix of them. Alternatives with the same
// label go together, as apps/prod does with policy/prod, and so do those left over, such as apps/stg
// and policy/staging. A choice that shares no label at all is dealt round.
func combine(choices [][]variant) []variant {
	labelled := map[string]int{}
	for _, choice := range choices {
		for label := range labelsOf(choice) {
			labelled[label]++
		}
	}
	var combined []variant
	var dealt [][]variant
	type place struct {
		label    string
		leftOver int
	}
	position := map[place]int{}
	for _, choice := range choices {
		labels := labelsOf(choice)
		if len(choice) == 1 || len(labels) < len(choice) || !slices.ContainsFunc(slices.Collect(maps.Keys(labels)), func(label string) bool { return labelled[label] > 1 }) {
			dealt = append(dealt, choice)
			continue
		}
		leftOver := 0
		for _, each := range choice {
			at := place{label: each.label}
			if labelled[each.label] == 1 {
				leftOver++
				at = place{leftOver: leftOver}
			}
			if _, ok := position[at]; !ok {
				position[at], combined = len(combined), append(combined, variant{name: each.name, label: each.label})
			}
			combined[position[at]].files = append(combined[position[at]].files, each.files...)
		}
	}
	slices.SortStableFunc(dealt, func(a, b []variant) int { return cmp.Compare(len(b), len(a)) })
	for _, choice := range dealt {
		for len(combined) < len(choice) {
			combined = append(combined, variant{name: choice[len(combined)].name, label: choice[len(combined)].label})
		}
		for i := range combined {
			combined[i].files = append(combined[i].files, choice[i%len(choice)].files...)
		}
	}
	return combined
}

func labelsOf(choice []variant) map[string]bool {
	labels := map[string]bool{}
	for _, each := range choice {
		if len(choice) > 1 {
			labels[each.label] = true
		}
	}
	return labels
}
