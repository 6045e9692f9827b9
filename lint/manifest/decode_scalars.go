package manifest

import (
	"math"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// longestExponent keeps 1e999999999 from being worked out digit by digit.
const longestExponent = 3

func (d *decoding) quantity(node Node, into *resource.Quantity) bool {
	const wanted = "a quantity, such as 500m or 2Gi"
	text := strings.TrimSpace(node.Text())
	if exponent := strings.IndexAny(text, "eE"); len(text) > 64 || exponent >= 0 && len(text)-exponent > longestExponent+1 {
		return d.fault(node, wanted)
	}
	var err error
	*into, err = resource.ParseQuantity(text)
	return err == nil || d.fault(node, wanted)
}

func (d *decoding) intOrString(node Node, into *intstr.IntOrString) bool {
	if node.Type() == String {
		*into = intstr.FromString(node.Text())
		return true
	}
	value, ok := node.Int()
	if !ok || value < math.MinInt32 || value > math.MaxInt32 {
		return d.fault(node, "a whole number or text")
	}
	*into = intstr.FromInt32(int32(value))
	return true
}

func (d *decoding) time(node Node, into *metav1.Time) bool {
	var err error
	into.Time, err = time.Parse(time.RFC3339, node.Text())
	return err == nil || d.fault(node, "a time such as 2025-01-31T12:00:00Z")
}
