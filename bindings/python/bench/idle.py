"""Environments that do nothing, to show what PettingZoo and OpenSpiel cost by themselves.

Each reads out a recording of one real game, whatever it is told. So a loop has the same turns and
the same choices as with cardgolf, but nothing is played, observed or allocated.

The OpenSpiel game defines only the methods that OpenSpiel asks for. cardgolf's also answers
legal_actions() and is_chance_node() without a trip through C++, so its ratio can pass 1.
"""

import random
from typing import Any

import cardgolf.pettingzoo
import numpy as np
import pyspiel
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers


class _IdleEnv(AECEnv[str, Any, Any]):
    def __init__(self, real: cardgolf.pettingzoo.Env) -> None:
        self.metadata, self.possible_agents = real.metadata, real.possible_agents
        self.action_spaces = real.action_spaces
        self._turns: list[tuple[str, Any]] = []
        choose = random.Random(0).choice
        real.reset(seed=0)
        while legal := real.game.legal_moves():
            self._turns.append((real.agent_selection, real.observe(real.agent_selection)))
            real.step(choose(legal))

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._to_come = self._turns[::-1]
        self.agent_selection, self._seen = self._to_come.pop()

    def observe(self, agent: str) -> object:
        return self._seen

    def step(self, action: int | None) -> None:
        if action is None:
            self._was_dead_step(action)
        elif self._to_come:
            self.agent_selection, self._seen = self._to_come.pop()
        else:
            self.terminations = dict.fromkeys(self.agents, True)


def pettingzoo_env(rules: cardgolf.Rules) -> AECEnv[str, Any, Any]:
    """Inside the same wrapper as cardgolf's."""
    return wrappers.OrderEnforcingWrapper(_IdleEnv(cardgolf.pettingzoo.Env(rules)))


class _IdleState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "OpenSpielGame") -> None:
        super().__init__(game)
        self._to_come = game.nodes[::-1]
        self._player, self._choices = self._to_come.pop()

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return not self._to_come

    def _legal_actions(self, player: int) -> list[Any]:
        return self._choices

    def chance_outcomes(self) -> list[Any]:
        return self._choices

    def _apply_action(self, action: int) -> None:
        self._player, self._choices = self._to_come.pop()


class _IdleObserver:
    tensor = np.zeros(1, np.float32)

    def set_from(self, state: _IdleState, player: int) -> None:
        pass


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, played: pyspiel.State) -> None:
        real = played.get_game()
        info = pyspiel.GameInfo(
            num_distinct_actions=real.num_distinct_actions(),
            max_chance_outcomes=real.max_chance_outcomes(),
            num_players=real.num_players(),
            min_utility=real.min_utility(),
            max_utility=real.max_utility(),
            utility_sum=0.0,
            max_game_length=real.max_game_length(),
        )
        super().__init__(real.get_type(), info, {})
        self.nodes: list[tuple[int, list[Any]]] = []
        state = real.new_initial_state()
        for action in played.history():
            choices = state.chance_outcomes() or state.legal_actions()
            self.nodes.append((state.current_player(), choices))
            state.apply_action(action)
        self.nodes.append((state.current_player(), []))

    def new_initial_state(self) -> _IdleState:
        return _IdleState(self)

    def make_py_observer(self, iig_obs_type: object = None, params: object = None) -> _IdleObserver:
        return _IdleObserver()
