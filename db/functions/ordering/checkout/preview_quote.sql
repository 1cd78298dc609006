create function ordering.preview_quote(of_restaurant bigint, lines jsonb, is_partial boolean)
returns jsonb
language sql stable security definer
set search_path = ''
return pricing.render_quote(ordering.quote_cart(
    pricing.make_context(of_restaurant, is_partial => is_partial, is_preview => true), lines
))::jsonb;

comment on function ordering.preview_quote is 'What a cart would cost if its drafts were published.';

grant execute on function ordering.preview_quote to vitrina_admin;
