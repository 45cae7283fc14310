package features

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"zenith/theory"
)

func TestParsingInPartsChangesNothing(t *testing.T) {
	facts := strings.Repeat("% a comment that takes up some of the room, so that there are fewer facts to parse\nfact(X, _).\n\n", partBytes/90)
	for name, text := range map[string]string{
		"empty": "", "plain": facts + facts, "a cut comment": "/*" + facts + "*/ last.", "a late fault": facts + "oops oops.\n",
		"a cut clause": "a :-\n" + strings.Repeat("\n", 9) + "b.\n" + facts[:partBytes-30] + "\n\nc :-" + strings.Repeat("\n", 99) + "d.",
	} {
		got, err := parseInParts("file", text)
		want, wantErr := theory.Parse("file", text)
		if !reflect.DeepEqual(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%s: %d sentences and %v, want %d and %v", name, len(got), err, len(want), wantErr)
		}
	}
}
