create function catalog.rank_text(
    worst_score numeric, mean_score numeric, has_every_word boolean, folded_title text, folded_query text
)
returns numeric
language sql immutable
return case
    when has_every_word and worst_score < 1 then mean_score / 4
    when has_every_word and worst_score >= 1 then mean_score + (folded_title = folded_query)::integer
    -- A query of nothing but stop words, such as "без".
    when strpos(' ' || folded_title, ' ' || nullif(folded_query, '')) > 0 then 2
end;

comment on function catalog.rank_text is
'How well a text answers a query, from its words'' scores. Below 1 it took a typo; null is no match.';

grant execute on function catalog.rank_text to vitrina_admin;
