package phf

import (
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

type scene struct{}

func (in *input) Scene(answer []byte) problem.Scene { return &scene{} }

func (s *scene) Draw(v problem.View, _ problem.Screen) problem.Frame {
	return problem.Frame{SVG: "<svg></svg>", Step: v.Step, Caption: text.New("phf.name")}
}
func (s *scene) Explain(int, string) []text.Message { return nil }
func (s *scene) Edit(string) problem.Case         { return nil }
