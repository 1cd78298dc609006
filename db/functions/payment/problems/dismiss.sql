create function payment.dismiss(of_problem bigint, typed_note text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    given_note text := platform.read_note(typed_note);
    listed payment.problem;
begin
    select * into listed from payment.problem x where x.id = of_problem for update;
    if not found or listed.dismissed_at is not null then
        return;
    elsif not payment.is_dismissible(listed) then
        perform platform.refuse(409, 'STILL_IN_DOUBT.payment');
    elsif given_note is null then
        perform platform.invalid('note', 'REQUIRED.dismissal_note');
    end if;

    update payment.problem x set dismissed_at = now(), note = given_note where x.id = of_problem;
    perform platform.record_action('UPDATE', 'payment.problem', of_problem::text, jsonb_build_object(
        'note', jsonb_build_object('before', null, 'after', given_note)
    ));
end;
$$;

comment on function payment.dismiss is
'Closes a problem that a person has seen to elsewhere, with what they did.';

grant execute on function payment.dismiss to vitrina_staff;
