package action

import (
	"fmt"
	"io"
	"strings"

	"pr-walkthrough/internal/output/comment"
)

// maxNotices is how many notices of one step GitHub shows.
const maxNotices = 10

// annotate writes each question as a workflow command, which puts it on its line in Files changed.
// It needs no permission, so it works for a fork too.
func annotate(runner io.Writer, annotations []comment.Annotation) error {
	message := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	separators := strings.NewReplacer(":", "%3A", ",", "%2C")
	property := func(text string) string { return separators.Replace(message.Replace(text)) }
	for _, a := range annotations[:min(len(annotations), maxNotices)] {
		_, err := fmt.Fprintf(runner, "::notice file=%s,line=%d,title=%s::%s\n", property(a.Path), a.Line, property(a.Title), message.Replace(a.Message))
		if err != nil {
			return fmt.Errorf("writing the annotations: %w", err)
		}
	}
	return nil
}
