package cluster

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/phrase"
)

var budgetDecoder = manifest.Decoder{Strict: true, Shared: sharedMaps}

// BothLimits is the message of the commonest fault.
const BothLimits = "minAvailable and maxUnavailable cannot both be set"

type faults []manifest.Fault

func (f *faults) add(path manifest.Path, format string, args ...any) {
	*f = append(*f, manifest.Fault{Path: path, Message: fmt.Sprintf(format, args...)})
}

// decodeBudget also returns why the API server would reject the budget. Like the server, it looks at
// values only once the structure is sound.
func decodeBudget(in *reading) (*policyv1.PodDisruptionBudget, []manifest.Fault) {
	var found faults
	if object := in.object; object.Kind != BudgetKind {
		found.add(manifest.Path{"kind"}, "the policy API has no such kind%s", phrase.DidYouMean(object.Kind, []string{BudgetKind}))
	} else if object.APIVersion != "policy/v1" && object.APIVersion != BetaAPI {
		found.add(manifest.Path{"apiVersion"}, "apiVersion must be policy/v1")
	}
	stated := &policyv1.PodDisruptionBudget{}
	unsound := budgetDecoder.Decode(in.root, nil, stated)
	slices.SortStableFunc(unsound, func(a, b manifest.Fault) int { return slices.Compare(a.Path, b.Path) })
	if found = append(found, unsound...); len(found) == 0 {
		found.checkMetadata(&stated.ObjectMeta)
		found.checkSpec(stated.Spec)
	}
	return stated, found
}

func (f *faults) checkSpec(spec policyv1.PodDisruptionBudgetSpec) {
	at := manifest.Path{"spec"}
	if spec.MinAvailable != nil && spec.MaxUnavailable != nil {
		f.add(at.Child(MinAvailable), BothLimits)
	}
	f.checkLimit(at.Child(MinAvailable), spec.MinAvailable)
	f.checkLimit(at.Child(MaxUnavailable), spec.MaxUnavailable)
	f.checkSelector(at.Child("selector"), spec)
	policies := []string{string(policyv1.AlwaysAllow), string(policyv1.IfHealthyBudget)}
	if policy := spec.UnhealthyPodEvictionPolicy; policy != nil && !slices.Contains(policies, string(*policy)) {
		f.add(at.Child("unhealthyPodEvictionPolicy"), "the policy must be %s", strings.Join(policies, " or "))
	}
}

func (f *faults) checkMetadata(stated *metav1.ObjectMeta) {
	at := manifest.Path{"metadata"}
	if stated.Name == "" && stated.GenerateName == "" {
		f.add(at.Child("name"), "the budget has no name")
	}
	for _, reason := range content.IsPathSegmentName(stated.Name) {
		f.add(at.Child("name"), "the name %s", reason)
	}
	for _, reason := range content.IsPathSegmentPrefix(stated.GenerateName) {
		f.add(at.Child("generateName"), "the name %s", reason)
	}
	if stated.Namespace != "" && len(validation.IsDNS1123Label(stated.Namespace)) > 0 {
		f.add(at.Child("namespace"), "a namespace has at most 63 lower-case letters, digits and dashes")
	}
	f.checkLabels(at.Child("labels"), stated.Labels)
	for _, key := range slices.Sorted(maps.Keys(stated.Annotations)) {
		f.checkKey(at.Child("annotations", key), strings.ToLower(key))
	}
	if apivalidation.ValidateAnnotationsSize(stated.Annotations) != nil {
		f.add(at.Child("annotations"), "the annotations together must not be above 256 KiB")
	}
	f.checkFinalizers(at.Child("finalizers"), stated.Finalizers)
	f.checkOwners(at.Child("ownerReferences"), stated.OwnerReferences)
}

func (f *faults) checkFinalizers(at manifest.Path, finalizers []string) {
	for i, finalizer := range finalizers {
		if len(content.IsLabelKey(finalizer)) > 0 {
			f.add(at.Index(i), "a finalizer is an optional domain and slash, then %s", labelRule)
		}
	}
	if slices.Contains(finalizers, metav1.FinalizerOrphanDependents) && slices.Contains(finalizers, metav1.FinalizerDeleteDependents) {
		f.add(at, "the finalizers %s and %s cannot both be set", metav1.FinalizerOrphanDependents, metav1.FinalizerDeleteDependents)
	}
}

func (f *faults) checkOwners(at manifest.Path, owners []metav1.OwnerReference) {
	controllers := 0
	for i, owner := range owners {
		if len(apivalidation.ValidateOwnerReferences(owners[i:i+1], field.NewPath(""))) > 0 {
			f.add(at.Index(i), "an owner needs an apiVersion, a kind, a name and a uid")
		}
		if owner.Controller != nil && *owner.Controller {
			controllers++
		}
	}
	if controllers > 1 {
		f.add(at, "only one owner can be the controller")
	}
}

func (f *faults) checkLimit(at manifest.Path, value *intstr.IntOrString) {
	name := at[len(at)-1]
	switch {
	case value == nil:
	case value.Type == intstr.Int:
		if value.IntVal < 0 {
			f.add(at, "%s must not be negative", name)
		}
	case len(validation.IsValidPercent(value.StrVal)) > 0:
		if _, err := strconv.ParseUint(value.StrVal, 10, 31); err == nil {
			f.add(at, "%s is in quotes, which makes it a percentage without its %% sign", name)
		} else {
			f.add(at, "%s must be a whole number, or a whole percentage such as 50%%", name)
		}
	default:
		if percent, _ := strconv.Atoi(strings.TrimSuffix(value.StrVal, "%")); percent > 100 {
			f.add(at, "%s must not be above 100%%", name)
		}
	}
}

const labelRule = "at most 63 letters, digits, dashes, underscores and dots, with a letter or digit at each end"

func (f *faults) checkKey(at manifest.Path, key string) {
	if len(content.IsLabelKey(key)) > 0 {
		*f = append(*f, manifest.Fault{Path: at, Message: "a key is an optional domain and slash, then " + labelRule, InKey: true})
	}
}

func (f *faults) checkLabels(at manifest.Path, set map[string]string) {
	var unsound []string
	for key, value := range set {
		if len(content.IsLabelKey(key))+len(content.IsLabelValue(value)) > 0 {
			unsound = append(unsound, key)
		}
	}
	slices.Sort(unsound)
	for _, key := range unsound {
		f.checkKey(at.Child(key), key)
		if len(content.IsLabelValue(set[key])) > 0 {
			f.add(at.Child(key), "a label's value is %s", labelRule)
		}
	}
}

func (f *faults) checkSelector(at manifest.Path, spec policyv1.PodDisruptionBudgetSpec) {
	if spec.Selector == nil {
		return
	}
	f.checkLabels(at.Child("matchLabels"), spec.Selector.MatchLabels)
	for i, expression := range spec.Selector.MatchExpressions {
		options := metavalidation.LabelSelectorValidationOptions{}
		for _, err := range metavalidation.ValidateLabelSelectorRequirement(expression, options, field.NewPath("")) {
			name, _, _ := strings.Cut(err.Field[strings.IndexByte(err.Field, '.')+1:], "[")
			path := at.Child("matchExpressions").Index(i).Child(name)
			switch {
			case name == "operator":
				f.add(path, "the operator must be In, NotIn, Exists or DoesNotExist")
			case name == "key":
				f.checkKey(path, expression.Key)
			case err.Type == field.ErrorTypeInvalid:
				f.add(path, "a label's value is %s", labelRule)
			default:
				f.add(path, "values %s", strings.ReplaceAll(err.Detail, "`", ""))
			}
		}
	}
}
