package change

import (
	"cmp"
	"slices"
)

// net folds the successive changes of each file into one, as a series of patches needs.
func net(files []File) []File {
	var histories [][]File
	latest := make(map[string]int, len(files)) // a path's place in histories
	for i, f := range files {
		from := f.Path
		if f.Status == Renamed {
			from = f.OldPath
		}
		at, seen := latest[from]
		if seen && f.Status != Copied {
			histories[at] = append(histories[at], f)
			delete(latest, from)
		} else {
			at, histories = len(histories), append(histories, files[i:i+1:i+1])
		}
		latest[f.Path] = at
	}
	result := make([]File, 0, len(histories))
	for _, history := range histories {
		if f, changed := fold(history); changed {
			result = append(result, f)
		}
	}
	return result
}

// fold returns the net change of one file, and false if the later changes undid the earlier.
func fold(history []File) (File, bool) {
	first, last := history[0], history[len(history)-1]
	if len(history) == 1 {
		return first, true
	}
	origin := cmp.Or(first.OldPath, first.Path)
	f := File{Path: last.Path, Status: Modified, Blob: last.Blob, OldBlob: first.OldBlob}
	switch born := first.Status == Added || first.Status == Copied; {
	case born && last.Status == Removed:
		return File{}, false
	case born:
		f.Status, f.OldPath = first.Status, first.OldPath
	case last.Status == Removed:
		f.Status, f.Path = Removed, origin
	case origin != last.Path:
		f.Status, f.OldPath = Renamed, origin
	}
	if f.Binary = slices.ContainsFunc(history, func(step File) bool { return step.Binary }); f.Binary {
		return f, true
	}
	f.Hunks = composeAll(history).hunks()
	for _, h := range f.Hunks {
		for _, line := range h.Lines {
			switch line.Op {
			case Add:
				f.Additions++
			case Remove:
				f.Deletions++
			}
		}
	}
	onlyMode := slices.ContainsFunc(history, func(step File) bool { return step.Status == Modified && len(step.Hunks) == 0 })
	return f, f.Status != Modified || len(f.Hunks) > 0 || onlyMode
}

// composeAll halves the history, so that a long series on one file does not cost its square.
func composeAll(history []File) script {
	if len(history) == 1 {
		return newScript(history[0].Hunks)
	}
	half := len(history) / 2
	return composeAll(history[:half]).then(composeAll(history[half:]))
}
