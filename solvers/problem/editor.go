package problem

// An EditableScene is a Scene that can be edited at any step. Scene.Edit edits only after the
// last.
type EditableScene interface {
	// EditAt returns the case after a command that was given in a view, and the view
	// that shows the result. The case is nil if the command does not apply there.
	EditAt(view View, command string) (Case, View)
}

// Edited carries out a command that was given in this view, on any scene.
func (v View) Edited(scene Scene, command string) (Case, View) {
	if editor, ok := scene.(EditableScene); ok {
		return editor.EditAt(v, command)
	}
	edited := scene.Edit(command)
	if edited == nil {
		return nil, v
	}
	return edited, v.Apply(Action("step", edited.Layout().Steps))
}
