package cluster

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

// spellings finds labels from their misspellings.
type spellings struct {
	labels []label
	// variants is sorted. A label has one for each letter, so they are kept small.
	variants []variant
}

type variant struct {
	hash  uint64
	label int
}

const longestValue = content.LabelValueMaxLength

func compareVariants(a, b variant) int {
	return cmp.Or(cmp.Compare(a.hash, b.hash), a.label-b.label)
}

func indexSpellings(all []label) spellings {
	most := 0
	for _, each := range all {
		most += min(len(each.value), longestValue) + 2
	}
	s := spellings{labels: all, variants: make([]variant, 0, most)}
	for i, each := range all {
		for _, hash := range variantsOf(each) {
			s.variants = append(s.variants, variant{hash, i})
		}
	}
	slices.SortFunc(s.variants, compareVariants)
	return s
}

// mostResembling bounds the labels that are tried for one variant.
const mostResembling = 8

// resembling returns the labels that are one slip of the hand away from wrong.
func (s spellings) resembling(wrong label) []label {
	var found []label
	for _, hash := range variantsOf(wrong) {
		first, _ := slices.BinarySearchFunc(s.variants, variant{hash: hash}, compareVariants)
		for _, candidate := range s.variants[first:min(first+mostResembling, len(s.variants))] {
			if candidate.hash != hash {
				break
			}
			if each := s.labels[candidate.label]; each != wrong && !slices.Contains(found, each) && !areSiblings(wrong.value, each.value) {
				found = append(found, each)
			}
		}
	}
	return found
}

var variantSeed = maphash.MakeSeed()

// variantsOf hashes the forms in which a label and its misspellings meet: its value alone, for a
// wrong key, and the label without each one of its value's letters. Digits stay: web-2 is no slip
// for web-1.
func variantsOf(each label) []uint64 {
	key, value := strings.ToLower(each.key), strings.ToLower(each.value[:min(len(each.value), longestValue)])
	found := make([]uint64, 0, len(value)+2)
	add := func(key, before, after string) {
		found = append(found, maphash.String(variantSeed, key+"="+before+after))
	}
	add(key, value, "")
	if len(value) > 2 && value != "true" && value != "false" {
		add("", value, "")
	}
	for i, letter := range value {
		if letter < unicode.MaxASCII && !unicode.IsDigit(letter) {
			add(key, value[:i], value[i+1:])
		}
	}
	return found
}

// areSiblings tells names such as zone-a and zone-b, or api and app, from a name and its misspelling.
func areSiblings(a, b string) bool {
	if len(a) != len(b) || strings.EqualFold(a, b) || slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		return false
	}
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) }
	wordsA, wordsB := strings.FieldsFunc(a, isBreak), strings.FieldsFunc(b, isBreak)
	for i := range min(len(wordsA), len(wordsB)) {
		if wordsA[i] != wordsB[i] {
			return len(wordsA[i]) <= 3
		}
	}
	return false
}
