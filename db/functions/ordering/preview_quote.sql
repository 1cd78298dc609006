create function ordering.preview_quote(of_restaurant bigint, lines jsonb, is_partial boolean)
returns jsonb
language sql stable security definer
set search_path = ''
return ordering.public_quote(ordering.price_cart(of_restaurant, lines, is_partial, is_preview => true));

comment on function ordering.preview_quote is 'What a cart would cost if its drafts were published.';

grant execute on function ordering.preview_quote to vitrina_admin;
