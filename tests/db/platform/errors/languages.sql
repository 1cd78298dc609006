\ir ../../support.psql

insert into platform.wording values (
    'TAKEN.name', 'Taken by "{holder}" for {days}.', 'Занято «{holder}» на {days}.',
    'Run `vitrina free {slug}`.'
);

create function t.error(params jsonb) returns jsonb language plpgsql as $$
declare
    error text;
begin
    perform platform.refuse(409, 'TAKEN.name', 'name', params);
exception when sqlstate 'PT409' then
    get stacked diagnostics error = pg_exception_hint;
    return error::jsonb;
end;
$$;

select is(
    t.error('{"holder": "Tea", "days": 2, "slug": "tea"}') ->> 'message',
    'Taken by "Tea" for 2. Run `vitrina free tea`.',
    'the command line is given its advice'
);

select set_config('request.headers', '{"accept-language": "ru"}', true);
select is(
    t.error('{"holder": "Tea", "days": 2, "slug": "tea"}'),
    '{"code": "TAKEN", "field": "name", "message": "Taken by \"Tea\" for 2.",
      "reason": "TAKEN.name", "params": {"holder": "Tea", "days": 2}}',
    'a request is answered in English, without the advice or what only the advice names'
);

select set_config('request.headers', '{"vitrina-language": "ru"}', true);
select is(
    t.error('{"holder": "Sign in again. {days} %s \\1", "days": 2}') ->> 'message',
    'Занято «Sign in again. {days} %s \1» на 2.',
    'Russian is given when asked for, and a parameter stays text'
);
select is(
    platform.say(platform.sentence('TAKEN.name', '{"holder": "Tea", "days": 2}')), 'Занято «Tea» на 2.',
    'a stored sentence is worded for its reader'
);
select is(platform.say('"It was slow."'::jsonb), 'It was slow.', 'one that was stored in words is kept');

select finish();
rollback;
