create function pricing.render_delivery(delivery pricing.delivery, subtotal numeric)
returns json
language sql stable strict
return json_build_object(
    'problem', (delivery).problem, 'min_total', (delivery).min_total,
    'left_to_minimum', greatest((delivery).min_total - subtotal, 0), 'minutes', (delivery).minutes,
    'cheaper', case
        when (delivery).cheaper_fee is not null then json_build_object(
            'min_total', (delivery).cheaper_min_total, 'fee', (delivery).cheaper_fee,
            'left', (delivery).cheaper_min_total - subtotal
        )
    end,
    'is_estimate', (delivery).is_estimate, 'is_confirmed', (delivery).is_confirmed
);

comment on function pricing.render_delivery is 'A delivery''s terms as the API gives them.';
