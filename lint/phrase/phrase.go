// Package phrase holds the small pieces of English that messages share.
package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
)

// Count gives "1 pod" or "3 pods".
func Count[N ~int | ~int32 | ~int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// listed is how many items a list names before it counts the rest.
const listed = 4

// List gives "a, b and c". A long list ends in "and 7 more".
func List[T any](items []T) string {
	var names []string
	for i, item := range items {
		if i == listed-1 && len(items) > listed {
			names = append(names, fmt.Sprintf("%d more", len(items)-i))
			break
		}
		names = append(names, fmt.Sprint(item))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Seconds gives "45s", "20m" or "1h30m".
func Seconds(n int64) string {
	const day = 24 * 60 * 60
	if n >= 2*day {
		return Count(n/day, "day")
	}
	text := (time.Duration(n) * time.Second).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// longestWord bounds the quadratic edit distance.
const longestWord = 320

// Distance is the number of edits between two words, whatever their letter case.
func Distance(a, b string) int {
	return levenshtein.ComputeDistance(strings.ToLower(a[:min(len(a), longestWord)]), strings.ToLower(b[:min(len(b), longestWord)]))
}

// Nearest returns the n candidates that are most like word, best first.
func Nearest(word string, candidates []string, n int) []string {
	distance := make(map[string]int, len(candidates))
	for _, candidate := range candidates {
		distance[candidate] = Distance(word, candidate)
	}
	sorted := slices.SortedFunc(slices.Values(candidates), func(a, b string) int {
		return cmp.Or(distance[a]-distance[b], strings.Compare(a, b))
	})
	return sorted[:min(n, len(sorted))]
}

// Typo returns the candidate that word is a likely misspelling of.
func Typo(word string, candidates []string) (string, bool) {
	nearest := Nearest(word, candidates, 1)
	if len(nearest) == 0 || Distance(word, nearest[0]) > max(2, len(word)/4) {
		return "", false
	}
	return nearest[0], true
}

// DidYouMean gives "; did you mean X?" for a likely misspelling, else nothing.
func DidYouMean(word string, candidates []string) string {
	if meant, ok := Typo(word, candidates); ok {
		return "; did you mean " + meant + "?"
	}
	return ""
}
