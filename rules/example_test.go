package rules_test

import (
	"fmt"
	"log"

	"grandmastergrid/rules"
)

func Example() {
	p := rules.Start()
	for _, typed := range []string{"f3", "e7e5", "g4", "qh4"} {
		m, err := p.ParseMove(typed)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Print(p.SAN(m), " ")
		p, err = p.Play(m)
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(p.Outcome().Result, p.Outcome().Reason)
	// Output: f3 e5 g4 Qh4# 0-1 checkmate
}

func ExampleSetup_Position() {
	s := rules.Start().Setup()
	s.Board[s.Board.King(rules.Black)] = rules.Piece{}
	_, err := s.Position()
	fmt.Println(err)
	// Output: Black has no king; add one
}

func ExamplePosition_Flag() {
	p, err := rules.ParseFEN("4k3/8/8/8/8/8/8/3QK3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Flag(rules.White).Result, p.Flag(rules.Black).Result)
	// Output: 1/2-1/2 1-0
}
