create function pricing.render_quote(quote pricing.quote)
returns jsonb
language plpgsql stable
as $$
begin
    return jsonb_build_object('total', quote.total, 'lines', array(
        select jsonb_build_object(
            'variant_id', l.variant_id, 'product_id', l.product_id, 'product_name', l.product_name,
            'variant_name', l.variant_name, 'quantity', l.quantity, 'unit_price', l.unit_price,
            'unit_total', l.unit_total, 'total', l.total,
            'options', array(select to_jsonb(o) - 'modifier_id' from unnest(l.options) o)
        )
        from unnest(quote.lines) l
    ));
end;
$$;

comment on function pricing.render_quote is 'A quote as the API gives it, without iiko''s ids.';
