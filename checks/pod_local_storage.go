package checks

import (
	"fmt"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var podLocalStorage = paged(lint.Check{ID: "pod-local-storage", Severity: lint.Note, Off: true, Run: runPodLocalStorage})

func runPodLocalStorage(pass *lint.Pass) {
	for _, w := range pass.Workloads {
		i := cluster.EmptyDir(w.Pod.Spec)
		if i < 0 || !evictable(w) {
			continue
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("%s has an emptyDir, so kubectl drain refuses its node without --delete-emptydir-data", w),
			At:       w.Pod.SpecAt.Child("volumes").Index(i).Child("emptyDir"),
			Label:    "an eviction deletes this data",
			Remedies: []lint.Remedy{{Text: "drain with --delete-emptydir-data"}, {Text: "keep data that matters on a PersistentVolumeClaim"}},
		})
	}
}
