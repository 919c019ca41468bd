package clang

import (
	"context"
	"errors"
	"slices"

	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/protocol"
)

// A Program is a source with what came of compiling it.
type Program struct {
	compiler    Compiler
	source      *csource.Source
	diagnostics diagnostics
	// failsOnlyRewritten means that the standard is right, and the errors come from our own edits.
	failsOnlyRewritten bool
	// These may be behind a failure that a judge would not see.
	usesLongDouble, hasMismatchedCall bool

	// Wasm is the plain build, or nil if there is none. Then a judge would refuse the source too, unless Doubt is set.
	Wasm []byte
	// Doubt is set if a judge may compile or run the source differently, whatever the input.
	Doubt *trial.Doubt
}

// Compile tries the standards in the judges' order. If none takes the source, the
// program has the errors of the one that got furthest.
func Compile(ctx context.Context, compiler Compiler, code string, language source.Language) (*Program, error) {
	var best *Program
	for _, standard := range language.Standards() {
		if best != nil && !differences.MayCompileIn(standard, best.source, best.diagnostics.firstError().Message) {
			continue
		}
		p := &Program{compiler: compiler, source: differences.Rewritten(code, language, standard)}
		switch err := p.compileInStandard(ctx); {
		case errors.Is(err, errCompilerLimit):
			p.Wasm, p.Doubt = nil, differences.CompilerLimit.Doubt(0, "")
			return p, nil
		case err != nil || p.Wasm != nil || p.failsOnlyRewritten:
			return p, err
		case best == nil || p.position() > best.position():
			best = p
		}
	}
	return best, nil
}

// position says how far the compiler got. The linker comes after the whole source.
func (p *Program) position() int {
	if first := p.diagnostics.firstError(); first.Line > 0 {
		return first.offset
	}
	return len(p.source.Code) + 1
}

// compileInStandard leaves either a build, or at least one error.
func (p *Program) compileInStandard(ctx context.Context) error {
	if err := p.buildWithRepairs(ctx); err != nil {
		return err
	}
	ownError := p.diagnostics.firstError()
	isRewritten := p.source.Render(true).Code != p.source.Render(false).Code
	needsWide := differences.DependsOnWidth(p.source)

	// The edits of width and order can both cause errors and hide them, so the source without them has the last word.
	var opinion diagnostics
	if needsWide || ownError != nil && isRewritten {
		var err error
		machine := wasm32
		if needsWide {
			machine = wasm64
		}
		opinion, err = checkSyntax(ctx, p.compiler, p.source, machine)
		if err != nil {
			return err
		}
		if opinion.firstError() != nil {
			p.Wasm, p.diagnostics = nil, opinion
		} else {
			p.failsOnlyRewritten = ownError != nil && ownError.Line > 0
		}
	}

	switch first := p.diagnostics.firstError(); {
	case p.failsOnlyRewritten:
		p.Doubt = differences.OtherError.Doubt(first.Line, differences.AsWritten(first.Text))
	case first != nil:
		p.Doubt = differences.DoubtError(p.source, first.Message)
	default:
		p.Doubt = differences.NoticeSource(p.source)
		for _, d := range slices.Concat(p.diagnostics, opinion) {
			if p.Doubt == nil && d.severity == "warning" {
				p.Doubt = differences.NoticeMessage(d.Message)
			}
		}
	}
	return nil
}

// buildWithRepairs compiles again for as long as the errors lead to edits. Each edit is made only once, so that ends.
func (p *Program) buildWithRepairs(ctx context.Context) error {
	plain := plainVariant
	plain.Transform = func(file *assembly.File) {
		p.usesLongDouble = file.Mentions("tf3") // as in __multf3
		p.hasMismatchedCall = file.Mentions("_bitcast_invalid")
	}
	for {
		var err error
		p.Wasm, p.diagnostics, err = p.build(ctx, plain)
		if err != nil || p.Wasm != nil {
			return err
		}
		before := p.source.Render(true).Code
		for _, d := range p.diagnostics {
			if d.token >= 0 && d.severity != "warning" {
				differences.Repair(p.source, d.token, d.Text)
			}
		}
		if p.source.Render(true).Code == before {
			return nil
		}
	}
}

// build returns either a module, or at least one error.
func (p *Program) build(ctx context.Context, v Variant) ([]byte, diagnostics, error) {
	file, found, err := compile(ctx, p.compiler, p.source, v)
	var wasm []byte
	if file != nil && found.firstError() == nil {
		var fromLinker diagnostics
		wasm, fromLinker, err = link(ctx, p.compiler, p.source, file, v)
		found = append(found, fromLinker...)
	}
	if err == nil && wasm == nil && found.firstError() == nil {
		err = errCompilerLimit
	}
	return wasm, found, err
}

// Build makes another variant of a program that compiles. It returns nil if that fails, as it may for its size.
func (p *Program) Build(ctx context.Context, v Variant) ([]byte, error) {
	wasm, _, err := p.build(ctx, v)
	if errors.Is(err, errCompilerLimit) {
		return nil, nil
	}
	return wasm, err
}

// Text is what the compiler said.
func (p *Program) Text() string { return p.diagnostics.format(p.source) }

// Marks are its errors and warnings, for the editor.
func (p *Program) Marks() []protocol.Mark { return p.diagnostics.marks(p.source) }

// Warnings are those that could explain a failure.
func (p *Program) Warnings() []trial.Warning { return p.diagnostics.warnings() }
