handles!(cardgolf_rules, cardgolf_game, cardgolf_bot, cardgolf_batch, cardgolf_verifier);

structs! {
    struct cardgolf_rules_info {
        size: i32,
        game: i32,
        players: i32,
        holes: i32,
        move_count: i32,
        decision_count: i32,
        observation_size: i32,
        observation_version: i32,
        slots: i32,
        rank_count: i32,
        rank_numbers: [i32; 14],
        rank_strokes: [i32; 14],
        bonuses: [i32; 5],
        lie_order: [i32; 8],
    }

    struct cardgolf_move {
        kind: i32,
        slot: i32,
        card: i32,
    }

    struct cardgolf_grid_score {
        size: i32,
        score: i32,
        column_count: i32,
        column_scores: [i32; 4],
        column_pairs: [i32; 4],
        bonus_count: i32,
        bonus_cards: [i32; 2],
        bonus_columns: [i32; 2],
        bonus_scores: [i32; 2],
    }

    struct cardgolf_view {
        size: i32,
        seat: i32,
        to_move: i32,
        phase: i32,
        hole: i32,
        holes_scored: i32,
        scores: [[i32; 6]; 18],
        totals: [i32; 6],
        places: [i32; 6],
        winner_count: i32,
        winners: [i32; 6],
        legal_count: i32,
        legal: [i32; 64],
    }

    struct cardgolf_grid_view {
        size: i32,
        grids: [[i32; 8]; 6],
        showing: [i32; 6],
        playing: [i32; 6],
        top: i32,
        drawn: i32,
        dealer: i32,
        out: i32,
        turns: i32,
        active: i32,
        slot: i32,
        cut: [i32; 6],
        stock_size: i32,
        restocked: i32,
        unseen: [i32; 14],
        stock: [i32; 14],
        discards: [i32; 14],
        playoff_holes: i32,
        playoff_scores: [[i32; 6]; 9],
        last_hole: i32,
        last_grids: [[i32; 8]; 6],
        last_out: i32,
        last_cut_short: i32,
    }

    struct cardgolf_golf_go_view {
        size: i32,
        par: i32,
        pars: [i32; 18],
        outcomes: [i32; 4],
        active: i32,
        lies: [i32; 4],
        strokes: [i32; 4],
        landings: [[i32; 9]; 4],
        order_count: i32,
        order: [i32; 4],
        table: [[i32; 6]; 3],
        grade_odds: [i32; 6],
        grades_left: [i32; 6],
        drawn_grade_count: i32,
        drawn_grades: [i32; 10],
        ruled_out: i32,
        reshufflers: i32,
        shot: i32,
        draws_left: i32,
        hands: [[i32; 6]; 4],
        hand_sizes: [i32; 4],
        discard_count: i32,
        discards: [i32; 60],
        impact_deck_size: i32,
        impact_unseen: [i32; 6],
        course_left: [i32; 3],
        last_hole: i32,
        last_lies: [i32; 4],
        last_strokes: [i32; 4],
        last_landings: [[i32; 9]; 4],
    }

    struct cardgolf_event {
        sequence: i32,
        kind: i32,
        seat: i32,
        from: i32,
        to: i32,
        slot: i32,
        card: i32,
        value: i32,
        detail: i32,
    }

    struct cardgolf_advice {
        strokes: f64,
        loss: f64,
        landings: [f64; 9],
        r#move: i32,
        reserved: i32,
    }

    struct cardgolf_batch_buffers {
        size: i32,
        count: i32,
        observations: *mut i16,
        masks: *mut u8,
        seats: *mut i32,
        rewards: *mut f32,
        wins: *mut f32,
        terminated: *mut u8,
        truncated: *mut u8,
        final_observations: *mut i16,
        seeds: *mut u64,
    }
}
