create function iam.redeem_link(token text, password text)
returns jsonb
language plpgsql
as $$
declare
    person iam.working_user;
begin
    -- Of two uses at once, the second waits here and then finds the link gone.
    perform from iam.link l where l.token_hash = platform.hash_token(btrim(token)) for update;
    person := iam.link_holder(token);
    delete from iam.link l where l.user_id = person.id;
    perform iam.act_as(person.id);
    perform iam.set_password(person.id, password);
    return jsonb_build_object('email', person.email, 'office', person.office);
end;
$$;

comment on function iam.redeem_link is 'Sets the password of whoever an invitation or reset is for.';
