create function ordering.wishes_note(sent ordering."order")
returns text
language plpgsql stable
as $$
begin
    return nullif(concat_ws(
        '; ',
        case
            when sent.change_from = sent.total then 'Без сдачи'
            else 'Сдача с ' || trim_scale(sent.change_from)
        end,
        case when sent.cutlery = 0 then 'Без приборов' end,
        (
            select string_agg(l.product_name || ': ' || ordering.dish_comment(l), '; ' order by l.position)
            from ordering.order_line l where l.order_id = sent.id
        )
    ), '');
end;
$$;

comment on function ordering.wishes_note is
'For an order''s comment: what iiko has no field for, and the dishes'' comments, which a till may not show.';
