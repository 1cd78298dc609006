create function api_service.count_wrong_guess()
returns jsonb
language sql security definer
set search_path = ''
as $$
    insert into pricing.wrong_guess (guesser)
    select guesser from platform.request_header('x-guesser') guesser where guesser is not null;
    select platform.committed_error(422, 'UNKNOWN_PROMO_CODE.typed', 'promo_code');
$$;

comment on function api_service.count_wrong_guess is 'Counts and refuses a promo code that does not exist.';

grant execute on function api_service.count_wrong_guess to vitrina_anon;
